package pickupbuffer.benchmark.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.CombinedRangeCategoryPlot;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.data.category.DefaultCategoryDataset;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import pickupbuffer.benchmark.run.Summary;

/** An SVG chart of the rows that each reducer received: a panel for each shape, with and without salting. */
public final class LoadChart {
    private static final Dimension SIZE = new Dimension(1000, 400);
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    private static final Font TITLE = TEXT.deriveFont(Font.BOLD, 15);
    private static final Color PLAIN_ORANGE = new Color(0xE69F00);
    private static final Color SALTED_BLUE = new Color(0x0072B2);

    private final NumberAxis load = new NumberAxis("Rows, as a multiple of the mean");
    private final CombinedRangeCategoryPlot panels = new CombinedRangeCategoryPlot(load);

    public void addPanel(String shape, Summary salted, Summary plain) {
        DefaultCategoryDataset bars = new DefaultCategoryDataset();
        addBars(bars, "Without salting", plain);
        addBars(bars, "With salting", salted);

        BarRenderer renderer = new BarRenderer();
        renderer.setBarPainter(new StandardBarPainter());
        renderer.setShadowVisible(false);
        renderer.setItemMargin(0);
        renderer.setSeriesPaint(0, PLAIN_ORANGE);
        renderer.setSeriesPaint(1, SALTED_BLUE);
        renderer.setDefaultSeriesVisibleInLegend(panels.getSubplots().isEmpty());

        CategoryAxis reducers = new CategoryAxis(shape);
        reducers.setLabelFont(TEXT);
        reducers.setTickLabelsVisible(false);
        reducers.setTickMarksVisible(false);

        CategoryPlot panel = new CategoryPlot(bars, reducers, null, renderer);
        panel.setOutlineVisible(false);
        panel.addRangeMarker(new ValueMarker(1, Color.DARK_GRAY, new BasicStroke(0.6f)));
        panels.add(panel);
    }

    private static void addBars(DefaultCategoryDataset bars, String series, Summary summary) {
        List<Long> busiestFirst =
                summary.reducerRows().stream().sorted(Comparator.reverseOrder()).toList();
        for (int rank = 0; rank < busiestFirst.size(); rank++) {
            bars.addValue(busiestFirst.get(rank) / summary.meanRows(), series, Integer.valueOf(rank));
        }
    }

    public void write(String title, Path file) throws IOException {
        load.setLabelFont(TEXT);
        load.setTickLabelFont(TEXT);
        load.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        panels.setGap(14);
        JFreeChart chart = new JFreeChart(title, TITLE, panels, true);
        chart.setBackgroundPaint(Color.WHITE);
        chart.getLegend().setItemFont(TEXT);

        SVGGraphics2D canvas = new SVGGraphics2D(emptyDocument());
        canvas.setSVGCanvasSize(SIZE);
        chart.draw(canvas, new Rectangle(SIZE));
        Element svg = canvas.getRoot();
        // Without a view box, a narrow page crops the chart instead of shrinking it.
        svg.setAttribute("viewBox", "0 0 " + SIZE.width + " " + SIZE.height);
        Files.createDirectories(file.toAbsolutePath().getParent());
        try (Writer out = Files.newBufferedWriter(file)) {
            canvas.stream(svg, out);
        }
    }

    private static Document emptyDocument() {
        try {
            return DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
