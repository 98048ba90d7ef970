type Views = Map<object, unknown>;

const viewsOfFrozen = new WeakMap<object, Views>();

/**
 * When a base constructor returns an object, a subclass adds its private fields to that object. This is how
 * `AddedViews` attaches a hidden field to an object that it did not create.
 */
const Adopter = function (subject: object) {
  return subject;
} as unknown as new (subject: object) => object;

/** Stores the views of any other object on it, where nothing that reads or copies the object sees them. */
class AddedViews extends Adopter {
  readonly #views: Views = new Map();

  static of(subject: object): Views {
    return (#views in subject ? subject : new AddedViews(subject)).#views;
  }
}

/**
 * A base class for objects that store their own cached views. A WeakMap would be simpler, but V8 frees its values only
 * in a major collection, which would keep each skill's text and trees in memory until then.
 */
export class ViewHolder {
  #views?: Views;

  /** @internal */
  static viewsOf(subject: object): Views {
    if (#views in subject) return (subject.#views ??= new Map());
    if (Object.isExtensible(subject)) return AddedViews.of(subject);
    let views = viewsOfFrozen.get(subject);
    if (!views) viewsOfFrozen.set(subject, (views = new Map()));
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
    let view = views.get(viewOf);
    if (view === undefined && !views.has(viewOf)) views.set(viewOf, (view = analyse(subject, ...rest)));
    return view as View;
  };
}
