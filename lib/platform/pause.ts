/** Lets the browser paint and answer taps between two slices of long work. Never await it inside a transaction. */
export function pause(): Promise<void> {
  // A timer would be held back by 4 ms a turn, and by a second in a hidden tab.
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
