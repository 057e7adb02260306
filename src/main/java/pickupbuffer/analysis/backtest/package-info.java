/** Scores figures from before a date on the orders that followed it. */
package pickupbuffer.analysis.backtest;
