/** Turns a row's cells into an order or a landing, or says why it is neither. */
package pickupbuffer.input;
