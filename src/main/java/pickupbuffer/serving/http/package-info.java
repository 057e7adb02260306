/** The lookup server. */
package pickupbuffer.serving.http;
