/** Works a published figure out again, and shows each step. */
package pickupbuffer.analysis.explain;
