/** One date's result as a web page. */
package pickupbuffer.analysis.report;
