process.env.HARNESS = "0.2.1";
await import("./versions/all.ts");
