palate = 品味
palate-pending = { $count } 项待决定
palate-more = 显示更多
palate-candidates = 候选
palate-principles = 原则
palate-examples = 案例
palate-reviews = 评审
palate-packs = 参考包
palate-examples-detail = { $good } 好，{ $bad } 差
palate-reviews-detail = { $count } 次有帮助
palate-first = 让它学会你的品味
palate-first-text = 品味库记录你喜欢什么以及原因，智能体据此给出评审。智能体的提议会在这里等你决定。把下面这段话粘贴到对话中即可开始：
palate-first-prompt = 把这个作为反面案例存入我的品味库：一个仪表盘的十二张 KPI 卡片轻重完全相同，没有任何重点。然后依据我的品味库，评审一个只有一个收入数字和一张小趋势图的仪表盘，并说明你用了哪些原则。
palate-first-copy = 复制提示词
palate-copied = 已复制。
palate-clear = 没有待决定的内容
palate-clear-text = 给智能体看一个设计，让它为你的品味库做分析，提议就会出现在这里。
palate-decided = 已决定：接受 { $accepted } 项，拒绝 { $rejected } 项
palate-accept =
    { $count ->
        [1] 接受
       *[other] 全部接受（{ $count }）
    }
palate-reject =
    { $count ->
        [1] 拒绝
       *[other] 全部拒绝（{ $count }）
    }
palate-accept-done =
    { $count ->
        [1] 已加入品味库。
       *[other] 已将 { $count } 项加入品味库。
    }
palate-reject-done =
    { $count ->
        [1] 已拒绝，记录会保留。
       *[other] 已拒绝 { $count } 项，记录会保留。
    }
palate-reword = 改写
palate-confidence = 把握：{ $level }
palate-reason = 原因
palate-verdict = 评价
palate-category = 类别
palate-tags = 标签，用逗号分隔
palate-applies = 适用范围
palate-everywhere = 所有工作区
palate-onlyIn = 仅限 { $name }
palate-edit = 编辑
palate-retire = 停用
palate-retired = 已停用，评审不会再使用它。
palate-revive = 恢复
palate-revived = 已恢复使用。
palate-showRetired = 显示已停用的内容
palate-noneRetired = 没有已停用的内容
palate-principles-search = 搜索原则
palate-examples-search = 搜索案例
palate-tally = 认可 { $accepted }，否定 { $rejected }
palate-evidence = 证据 { $count }
palate-noReviews = 还没有评审
palate-noReviews-text = 让智能体依据你的品味库评审一个设计。
palate-review = 评审 { $id }
palate-principleCount = { $count } 条原则
palate-noPrecedent = 没有相关案例。
palate-rate = 给出反馈
palate-rate-accepted = 这条说得对
palate-rate-rejected = 这条不适用
palate-rate-final = 每次评审只能反馈一次。
palate-outcome = 有帮助吗？
palate-note = 备注
palate-packs-text = 对两种知名风格的抽象概括，案例均为虚构。只有提到其标签的评审才会使用参考包的原则。
palate-apply = 应用
palate-apply-text = 添加 { $principles } 条原则和 { $examples } 个案例
palate-share = 导出或导入
palate-export = 导出为文件
palate-import = 导入文件作为候选
palate-imported = { $staged } 项等待你决定，{ $skipped } 项已存在。
pack-apple--product--storytelling = Apple 式产品叙事
pack-apple--product--storytelling-text = 一次只讲一个产品，用画面而非文字，从容展开。
pack-x--direct--utility = X 式直接实用
pack-x--direct--utility-text = 鲜明的品牌，一条明确的入口，其余一切保持安静。
word-example = 案例
word-principle = 原则
word-good = 好
word-bad = 差
word-note = 备注
word-accepted = 已接受
word-rejected = 已拒绝
word-applied = 已应用
word-helpful = 有帮助
word-mixed = 一般
word-unhelpful = 没帮助
word-aligned = 一致
word-conflicts = 冲突
word-insufficient_evidence = 证据不足
word-reference_only = 仅供参考
word-active_palate = 已在品味库中
word-panel = 在面板中决定
word-agent = 通过智能体
word-high = 高
word-medium = 中
word-low = 低
word-hierarchy = 层级
word-typography = 排版
word-color = 颜色
word-spacing = 间距
word-interaction = 交互
word-imagery = 图像
word-content = 内容
word-motion = 动效
word-accessibility = 无障碍
word-other = 其他
word-contrast = 对比度
word-alignment = 对齐
word-consistency = 一致性
word-affordance = 可供性
word-proximity = 邻近
word-feedback = 反馈
word-clarity = 清晰
word-originality = 原创性
word-conversion = 转化
word-narrative = 叙事
word-product--storytelling = 产品叙事
palate-principles-detail = { $count } 条可实测
palate-importing = 正在导入 { $name }…
palate-add = 添加
palate-retires = 你的同事已停用这一项。接受后，这里也会停用。
palate-replaces = 它会替换你的这一项：“{ $text }”
palate-leftOut = 有 { $count } 项仅限于某个工作区，未被导出。
palate-exportAll = 一并导出
word-pass = 通过
word-fail = 未通过
word-unmeasured = 未测量
word-skipped = 未运行
palate-observations = 逐项观察：
source-starter = 品味库自带
source-pack = 来自参考包：对知名风格的提炼，案例均为虚构，没有观察任何页面。
source-session = 接受自候选 #{ $id }
source-tally = 在它原来所在的品味库中，{ $accepted } 次评审接受了它，{ $rejected } 次拒绝了它。
tag-starter = 自带
tag-analytics = 数据分析
tag-hierarchy = 层级
tag-contrast = 对比度
tag-marketing = 营销
tag-originality = 原创性
tag-product--storytelling = 产品叙事
tag-direct--utility = 直接实用
