region-conflict = 两个页面修改了“{ $region }”的同一处，各自保留了自己的修改。请检查 { $pages }。
region-conflictMarkers = { $pages } 中有合并冲突，解决之前不会同步“{ $region }”。
region-unbalancedTags = { $pages } 中缺少或多出标签，修正之前不会同步“{ $region }”。
region-wentBack = { $pages } 中的“{ $region }”回到了较早的状态，其他页面保持不变。
region-caughtUp = { $pages } 中的“{ $region }”是旧副本，已补上之后的修改。
select-title = 选择一个元素
pin-note-ask = 或告诉智能体要改什么
edit-actions = 元素
edit-parent = 选择父元素
edit-child = 选择子元素
edit-earlier = 前移
edit-later = 后移
edit-duplicate = 复制
edit-delete = 删除元素
edit-image = 替换图片
edit-noImages = 此设计还没有图片，请先在“上传”中添加。
edit-html = 编辑 HTML
edit-html-field = HTML
edit-html-save = 保存 HTML
edit-html-replace = 仍然替换
edit-html-outdated = 所选元素已不同于你开始编辑时的内容。
edit-text = 文字
edit-text-part = 文字，第 { $number } 段
edit-text-script = 这段文字由脚本写入，请让智能体修改。
edit-covered = 填充色上方有图片或渐变。
edit-notUtf8 = 此页面或其样式表不是 UTF-8 编码，无法在此编辑。
edit-pick = { $name }：选取颜色
edit-choices = { $name }：令牌和常用值
edit-saved =
    { $count ->
        [1] 已保存到 { $files }。
       *[other] 已修改 { $count } 个元素，位于 { $files }。
    }
edit-done-move = 已移动。
edit-done-duplicate = 已复制，并选中副本。
edit-done-delete = 已删除。
edit-done-image = 已替换图片。
edit-done-html = 已保存 HTML。
handle-padding = 拖动以调整内边距，按住 Shift 调整四边。
handle-gap = 拖动以调整间距。
handle-move = 拖动以调整顺序。
reach = 修改范围
reach-rule =
    { $count ->
        [1] 它的规则（本页 1 个）
       *[other] 全部 { $count } 个同类
    }
reach-element = 仅此一个
reach-element-text = 只修改此元素
reach-generated =
    { $count ->
        [1] 此元素由脚本生成。可以修改其规则的样式，但不能修改 HTML 或顺序。
       *[other] 此元素由脚本生成。可以修改全部 { $count } 个同类元素的样式，但不能单独修改，也不能修改 HTML 或顺序。
    }
group-colour = 颜色
group-type = 字体
group-space = 间距
group-size = 尺寸与对齐
group-border = 边框
cause-moved = 移动了 { $name }
cause-duplicated = 复制了 { $name }
cause-deleted = 删除了 { $name }
cause-image = 替换了 { $name } 的图片
cause-html = 编辑了 { $name } 的 HTML
cause-variant = 未保留的方案：{ $name }
cause-variantKept = 保留了方案 { $name }
variants = 备选方案
variants-try = 尝试备选方案
variants-try-element = 为此元素尝试备选方案
variants-try-text = 智能体会为 { $name } 制作几个方案。在你保留其中一个之前，设计不会改变。
variants-ask = 交给智能体
variants-direction = 方向（可选）
variants-direction-example = 更沉静，多留白
variants-count = 数量
variants-open = { $count } 个备选方案
variants-text = 保留一个，其余的会留在历史中。
variants-discard = 全部放弃
variants-discarded = 已放弃这些方案，它们仍在历史中。
variants-discard-one = 放弃 { $name }
variants-discarded-one = 已放弃 { $name }，它仍在历史中。
variants-undone = 已撤销方案 { $names } 的上一次修改。
variants-redone = 已重做方案 { $names } 的修改。
variants-conflicts = { $count } 处冲突
variants-conflicts-text = 设计之后也修改了 { $places }。此处显示方案的内容，保留时由你选择。
variants-hide = 只看当前设计
variants-compare = 并排对比
variants-enlarge = 放大 { $name }
variants-current = 当前设计
variants-keep = 保留这个
variants-kept = 已保留 { $name }。
variants-findings = { $count } 项检查发现
variants-auditing = 正在检查
variants-unaudited = 未能检查
variants-freeze = 还有 { $count } 个备选方案未决定，它们不会包含在冻结的设计中。
variants-conflict = 设计在同一位置已有改动
variants-conflict-text = 其余内容会正常合并。请选择该位置保留哪一方的内容，另一方会留在历史中。
variants-conflict-keep = 保留设计中的内容
variants-conflict-discard = 采用方案中的内容
style-compare =
    { $count ->
        [1] 请再勾选一个
       *[other] 对比 { $count } 个
    }
style-tick = 对比 { $name }
property-color = 文字颜色
property-short-color = 文字
property-background--color = 填充颜色
property-short-background--color = 填充
property-font--family = 字体
property-short-font--family = 字体
property-font--size = 字号
property-short-font--size = 字号
property-font--weight = 字重
property-short-font--weight = 字重
property-line--height = 行高
property-short-line--height = 行高
property-text--align = 文字对齐
property-short-text--align = 对齐
property-padding = 内边距
property-short-padding = 内边距
property-gap = 间距
property-short-gap = 间距
property-padding--top = 上内边距
property-short-padding--top = 上
property-padding--bottom = 下内边距
property-short-padding--bottom = 下
property-padding--left = 左内边距
property-short-padding--left = 左
property-padding--right = 右内边距
property-short-padding--right = 右
property-margin--top = 上外边距
property-short-margin--top = 上外距
property-margin--bottom = 下外边距
property-short-margin--bottom = 下外距
property-width = 宽度
property-short-width = 宽度
property-height = 高度
property-short-height = 高度
property-justify--content = 主轴对齐
property-short-justify--content = 主轴
property-align--items = 交叉轴对齐
property-short-align--items = 交叉轴
property-border--width = 边框宽度
property-short-border--width = 宽度
property-border--radius = 圆角
property-short-border--radius = 圆角
property-border--color = 边框颜色
property-short-border--color = 颜色
property-row--gap = 间距
property-column--gap = 间距
reach-devices = 除非规则只针对当前宽度，否则修改也会作用于更宽的屏幕。
darkOnly = 仅在深色下修改
darkOnly-colours = 颜色
darkOnly-all = 全部
darkOnly-none = 无
reach-schemes = 除非规则只针对深色，否则修改也会作用于浅色。
