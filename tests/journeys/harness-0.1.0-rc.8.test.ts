process.env.HARNESS = "0.1.0-rc.8";
await import("./versions/all.ts");
