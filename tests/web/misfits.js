// What is off the table's screen, small, broken or cut. A long narration is turned like pages, so it may overflow.
() => {
  const faults = [], inside = (one, other) =>
    one.left >= other.left - 1 && one.right <= other.right + 1 && one.top >= other.top - 1 && one.bottom <= other.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight), frame = (element) => element.closest(".card, .telling, header");
  for (const each of document.querySelectorAll(".card, .track, .die:not(.dropped), .card h2 span")) {
    const box = each.getBoundingClientRect();
    if (!box.width || !inside(box, screen) || !inside(box, frame(each).getBoundingClientRect())) faults.push(`off: ${each.outerHTML}`);
  }
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    if (!frame(element) || !element.checkVisibility()) continue;
    for (const word of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const pieces = range.getClientRects(), box = range.getBoundingClientRect();
      if (parseFloat(getComputedStyle(element).fontSize) < 24) faults.push(`small: ${word[0]}`);
      if (pieces.length > 1) faults.push(`broken: ${word[0]}`);
      if (box.right > element.closest("h1, h2 span, h2, .track .label, p, li, div").getBoundingClientRect().right + 1) faults.push(`cut: ${word[0]}`);
      if (!element.closest(".page, header") && !inside(box, frame(element).getBoundingClientRect())) faults.push(`off: ${word[0]}`);
    }
  }
  return faults;
}
