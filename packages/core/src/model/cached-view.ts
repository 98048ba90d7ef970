/**
 * Makes an analysis run once per skill or file, however many rules ask for it. The answer is dropped with its subject.
 * Further arguments are used by the first call only, so they must not vary within a run.
 */
export function cachedView<Subject extends object, Rest extends unknown[], View>(
  analyse: (subject: Subject, ...rest: Rest) => View,
): (subject: Subject, ...rest: Rest) => View {
  const views = new WeakMap<Subject, { readonly view: View }>();
  return (subject, ...rest) => {
    let cached = views.get(subject);
    if (!cached) views.set(subject, (cached = { view: analyse(subject, ...rest) }));
    return cached.view;
  };
}
