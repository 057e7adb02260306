/** The two kinds of failure that a user can mend. Their messages are shown as they are, with no stack trace. */
package pickupbuffer.problem;
