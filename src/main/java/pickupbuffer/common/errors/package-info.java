/** The errors that users see, which decide the exit status. */
package pickupbuffer.common.errors;
