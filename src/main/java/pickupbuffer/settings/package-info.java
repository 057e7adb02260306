/** A setting is declared once. The command line, configuration files and stored runs all work from that. */
package pickupbuffer.settings;
