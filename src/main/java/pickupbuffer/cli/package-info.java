/** The commands, their help, and how each kind of failure becomes a message and an exit status. */
package pickupbuffer.cli;
