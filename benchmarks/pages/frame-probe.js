// Runs before each page's own scripts, and watches what they do in animation frames.
(() => {
  const realFrame = requestAnimationFrame.bind(window);
  const frame = () => new Promise(realFrame);
  let [spent, asked, shift, queue] = [0, 0, 0, undefined];
  const timed = (work) => {
    const start = performance.now();
    work();
    spent += performance.now() - start;
  };
  window.requestAnimationFrame = (callback) => {
    asked++;
    return queue ? queue.push(callback) : realFrame((now) => timed(() => callback(now)));
  };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });

  // The nth input to a control. No two in a row are the same.
  function move(input, n) {
    if (input.type === "checkbox") input.checked = !input.checked;
    else if (input.type === "range") {
      const steps = Math.round((input.max - input.min) / (input.step || 1));
      input.value = Number(input.min) + (((n * 7) % steps) * (input.max - input.min)) / steps;
    } else if (input.options) input.selectedIndex = (input.selectedIndex + 1) % input.options.length;
    else input.value = n % 2 ? "nan" : String(n);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  window.probe = {
    shift: () => shift,
    asked: () => asked,

    // Script time for each input: its event, and the frame that draws it.
    async inputs(input, count) {
      const times = [];
      for (let n = 1; n <= count; n++) {
        await new Promise((resolve) => setTimeout(resolve));
        spent = 0;
        timed(() => move(input, n));
        await frame();
        times.push(spent);
      }
      return times;
    },

    // Many inputs, each drawn, without waiting for the screen.
    async flood(input, count) {
      await frame();
      for (let n = 1; n <= count; n++) {
        queue = [];
        move(input, n);
        for (const callback of queue.splice(0)) callback(performance.now());
        queue = undefined;
        if (n % 50 === 0) await frame();
      }
    },

    async gaps(count) {
      const times = [];
      while (times.length <= count) times.push(await frame());
      return times.slice(1).map((time, n) => time - times[n]);
    },
  };
})();
