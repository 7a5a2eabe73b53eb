process.env.HARNESS = "0.1.5";
await import("./versions/all.ts");
