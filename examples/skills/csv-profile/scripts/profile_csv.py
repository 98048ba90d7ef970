"""Prints the rows, blanks and distinct values of each column of a CSV file, as JSON."""

import argparse
import csv
import json

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("file", type=argparse.FileType(encoding="utf-8-sig"))
reader = csv.DictReader(parser.parse_args().file, restval="")
rows = list(reader)

columns = {
    name: {
        "blank": sum(not row[name].strip() for row in rows),
        "distinct": len({row[name] for row in rows}),
    }
    for name in reader.fieldnames or []
}
print(json.dumps({"rows": len(rows), "columns": columns}, indent=2))
