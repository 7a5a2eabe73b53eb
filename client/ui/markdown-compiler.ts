/** Built apart from the client, which every page of the harness loads. */
export { compiler } from "markdown-to-jsx/react";
