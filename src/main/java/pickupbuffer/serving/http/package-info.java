/** The HTTP server. */
package pickupbuffer.serving.http;
