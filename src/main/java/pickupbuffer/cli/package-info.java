/** The commands. The text of their help is in {@code help.properties}. */
package pickupbuffer.cli;
