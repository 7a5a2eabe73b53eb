facts-preset-must-preset-id = preset must be a preset's id.
facts-no-preset = There is no preset { $id }. The presets are: { $known }.
facts-inspector-not-available-another = The inspector is not available from another machine.
facts-harness-describes-profile-way = This harness describes its profile in a way that is not understood: { $cause }.
model-harness-assembles-prompt-way = This harness assembles a prompt in a way that is not understood: { $cause }.
inspector-preset-cannot-assembled = The preset cannot be assembled. { $reason }
