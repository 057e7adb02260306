/** One date's result as a self-contained page. */
package pickupbuffer.analysis.report;
