/** What the model is told of the studio with a message of the user's. */

/** Does something in the studio, and waits until the host has heard a report that matches. */
export async function reportAfter(page, pattern, act) {
  const isReport = (response) => response.url().includes("__view") && pattern.test(response.request().postData());
  await Promise.all([page.waitForResponse(isReport), act()]);
}

const allTold = (rig) =>
  rig.model.requests
    .at(-1)
    .messages.flatMap(
      ({ content }) =>
        JSON.stringify(content ?? "").match(/The user (is looking at|has just added).*?\.(?="[,}]|"$|\\n)/g) ?? [],
    )
    .map((line) => JSON.parse(`"${line}"`));

/** Sends a message, and gives the lines that came with it. */
export async function toldWith(rig, message) {
  const before = allTold(rig).length;
  await rig.turn(message);
  return allTold(rig).slice(before);
}
