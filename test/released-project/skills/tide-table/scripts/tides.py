harbour = input("Harbour? ")
print(harbour)
