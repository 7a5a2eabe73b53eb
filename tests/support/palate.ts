export const ANALYSIS = {
  subject: "Landing page for a cargo bike",
  source: "landing.png",
  verdict: "good",
  summary: "One product, shown large, with a single way forward.",
  tags: ["landing"],
  observations: [
    { area: "hierarchy", finding: "The bike fills two thirds of the first screen.", confidence: "high" },
    { area: "typography", finding: "One serif headline; all else is a 16 px sans." },
    { area: "color", finding: "Green appears only on the order button." },
    { area: "spacing", finding: "Sections are 96 px apart." },
    { area: "interaction", finding: "The order button stays in view." },
  ],
  proposed_principles: [
    {
      principle: "Open a product page with the product, not with a mood.",
      evidence: "The hero is the bike on a plain ground.",
      category: "imagery",
    },
    { principle: "Keep one call to action in view.", evidence: "The order button is sticky.", category: "interaction" },
  ],
  comparisons: [
    {
      pack_id: "apple-product-storytelling",
      status: "aligned",
      evidence: "Each screen has one subject.",
      reference_principles: ["1"],
    },
  ],
};

/** Its one rounded corner is 20 px. */
export const BLOG = `<!doctype html><html lang="en"><title>Blog</title><meta name="viewport" content="width=device-width">
<style>body { font: 16px/1.5 sans-serif } .post { padding: 16px; background: #eef; border-radius: 20px }</style>
<h1>Notes</h1>
<article class="post">First post</article></html>`;
