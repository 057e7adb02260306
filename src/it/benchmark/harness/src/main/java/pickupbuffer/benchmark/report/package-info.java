/** Prints results as Markdown and draws the chart of reducer load. */
package pickupbuffer.benchmark.report;
