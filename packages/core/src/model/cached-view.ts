type Views = Map<object, unknown>;

const viewsOfOthers = new WeakMap<object, Views>();

/**
 * What carries its own views. V8 keeps a WeakMap's values through every minor collection, so a skill whose views were
 * held in one would stay, with all its text and trees, until a major one.
 */
export class ViewHolder {
  #views?: Views;

  /** @internal */
  static viewsOf(subject: object): Views {
    if (#views in subject) return (subject.#views ??= new Map());
    let views = viewsOfOthers.get(subject);
    if (!views) viewsOfOthers.set(subject, (views = new Map()));
    return views;
  }
}

/**
 * Makes an analysis run once per skill or file, however many rules ask for it. The answer is dropped with its subject.
 * Further arguments are used by the first call only, so they must not vary within a run.
 */
export function cachedView<Subject extends object, Rest extends unknown[], View>(
  analyse: (subject: Subject, ...rest: Rest) => View,
): (subject: Subject, ...rest: Rest) => View {
  return function viewOf(subject, ...rest) {
    const views = ViewHolder.viewsOf(subject);
    if (!views.has(viewOf)) views.set(viewOf, analyse(subject, ...rest));
    return views.get(viewOf) as View;
  };
}
