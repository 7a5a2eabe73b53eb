// The chart takes its colours and its font from the tokens.
const riders = document.getElementById("riders");
if (riders?.offsetWidth) {
  const chart = echarts.init(riders, null, { renderer: "svg" });
  chart.setOption({
    grid: { left: 4, right: 4, top: 16, bottom: 4, containLabel: true },
    tooltip: { trigger: "axis" },
    xAxis: { type: "category", data: riders.dataset.days.split(" "), axisTick: { show: false } },
    yAxis: { interval: 10000, max: 40000, axisLabel: { formatter: (value) => (value ? `${value / 1000}k` : "0") } },
    series: [
      { type: "bar", barMaxWidth: 28, data: [26100, 27800, 28900, 29600, 32400, 22300, 17110] },
      { type: "bar", barMaxWidth: 28, data: [25200, 26400, 26900, 27700, 29100, 21500, 16650] },
    ],
  });
  new ResizeObserver(() => chart.resize()).observe(riders);
}
