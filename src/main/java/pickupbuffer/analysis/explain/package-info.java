/** One flight's figure, worked out again step by step. */
package pickupbuffer.analysis.explain;
