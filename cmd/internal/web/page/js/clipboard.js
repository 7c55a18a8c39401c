/**
 * @param {string} text
 * @param {string} success
 * @returns {Promise<string>} What to tell the user.
 */
export async function copy(text, success) {
  try {
    await navigator.clipboard.writeText(text);
    return success;
  } catch {
    // A site without https has no navigator.clipboard, but may still answer a copy command.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied ? success : "The browser would not allow the copy. Let this page use the clipboard, and try again.";
  }
}
