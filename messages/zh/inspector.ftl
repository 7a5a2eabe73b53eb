facts-preset-must-preset-id = preset 必须是某个预设的 id。
facts-no-preset = 没有预设 { $id }。现有的预设：{ $known }。
facts-inspector-not-available-another = 不能从其他电脑使用检查器。
facts-harness-describes-profile-way = 无法理解此 Harness 对其配置的描述：{ $cause }。
model-harness-assembles-prompt-way = 无法理解此 Harness 组装提示词的方式：{ $cause }。
inspector-preset-cannot-assembled = 无法组装这个预设。{ $reason }
