/** Starts the real engines and the packaged product. Each engine starts on first use and serves all the tests. */
package pickupbuffer.it.harness;
