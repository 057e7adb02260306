/** Scores figures made from one stretch of history on the orders of the days after it. */
package pickupbuffer.analysis.backtest;
