// Finding and making elements. A string given as a child is always text, never markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Makes a node's children like another's, changing only what differs, so that focus, selection, scrolling and
 * open folds survive, and a plot stays up until the next is ready.
 * @param {Node} target
 * @param {Node} source
 */
export function morph(target, source) {
  const wanted = [...source.childNodes];
  wanted.forEach((next, i) => {
    const now = target.childNodes[i];
    if (!now) {
      target.appendChild(next);
    } else if (now instanceof Element && next instanceof Element && now.tagName === next.tagName) {
      copyAttributes(now, next);
      morph(now, next);
    } else if (!now.isEqualNode(next)) {
      now.replaceWith(next);
    }
  });
  while (target.childNodes.length > wanted.length) target.lastChild?.remove();
}

/**
 * @param {Element} target
 * @param {Element} source
 */
function copyAttributes(target, source) {
  for (const name of target.getAttributeNames()) {
    if (!source.hasAttribute(name) && name !== "open") target.removeAttribute(name);
  }
  for (const { name, value } of source.attributes) {
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}
