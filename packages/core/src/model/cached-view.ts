type Views = Map<object, unknown>;

const viewsOfOthers = new WeakMap<object, Views>();

/**
 * A base class for objects that store their own cached views. A WeakMap would be simpler, but V8 frees its values only
 * in a major collection, which would keep each skill's text and trees in memory until then.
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
 * Caches an analysis per skill or file, so it runs once however many rules ask for it. The result is freed with its
 * subject. Only the first call's further arguments are used, so they must not vary within a run.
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
