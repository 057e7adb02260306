/** What several packages need. */
package pickupbuffer.common;
