package dev.sidestep.formats.plot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.Bounds;
import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class SvgPlotTest {
    private static final Bounds FAR_OFF = new Bounds(500_000, 5_400_000, 500_011, 5_400_011);

    @Test
    void namesStayText() throws Exception {
        String name = "<b>\"R&D\"</b> caf\u00e9 \ud83d\ude00";
        SvgPlot plot = new SvgPlot(FAR_OFF, false, name + "\u0001");
        plot.legend(name, "red");
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(plot.toSvg())));
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
        assertThat(svg.getElementsByTagName("text").item(1).getTextContent()).isEqualTo(name);
    }

    @Test
    void aFarOffWorldIsDrawnInPixelsTheRightWayUp() {
        double[] line = {500_001, 5_400_001, 500_002, 5_400_003};
        SvgPlot up = new SvgPlot(FAR_OFF, false, "");
        SvgPlot down = new SvgPlot(FAR_OFF, true, "");
        up.polyline(line, "red", 1, 1);
        down.polyline(line, "red", 1, 1);
        assertThat(up.toSvg()).contains("M100 1000 200 800");
        assertThat(down.toSvg()).contains("M100 100 200 300");
    }
}
