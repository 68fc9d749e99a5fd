#include "editor/canvas/wire_layer.h"

#include "core/level/path.h"
#include "editor/canvas/guides.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace gloam {

Vec2 terminalOf(ConstRecord object)
{
    const Wall* wall = object.as<Wall>();
    if (!wall)
        return centreOf(object);
    return alongPath(wall->points.first(), wall->points.mid(1), wall->points.last(), 0.5);
}

Points wireCurve(Vec2 from, Vec2 to)
{
    constexpr int chords = 16;
    constexpr double widestBow = 48;
    const Vec2 bow = -perpendicular(normalized(to - from)) * std::min(distance(from, to) / 8, widestBow);
    Points curve;
    for (int chord = 0; chord <= chords; ++chord) {
        const double fraction = double(chord) / chords;
        curve.append(lerp(from, to, fraction) + bow * (4 * fraction * (1 - fraction)));
    }
    return curve;
}

QString meaningText(const Wire& wire)
{
    const auto text = [&] {
        if (!wire.wantsOn)
            return QCoreApplication::translate("Wires", "A formula reads “%1”");
        if (wire.drive == Drive::Motion) {
            return *wire.wantsOn ? QCoreApplication::translate("Wires", "Moves while “%1” is on")
                                 : QCoreApplication::translate("Wires", "Moves while “%1” is off");
        }
        return *wire.wantsOn ? QCoreApplication::translate("Wires", "Present while “%1” is on")
                             : QCoreApplication::translate("Wires", "Present while “%1” is off");
    };
    return text().arg(toQt(wire.signal));
}

QString forcedText(const Dictionary<double>& forced)
{
    QStringList states;
    for (const auto& [name, value] : forced) {
        const QString state = value != 0 ? QCoreApplication::translate("Wires", "%1 is on")
                                         : QCoreApplication::translate("Wires", "%1 is off");
        states.append(state.arg(toQt(name)));
    }
    return QCoreApplication::translate("Wires", "Forced: %1").arg(states.join(" · "));
}

List<ShownWire> shownWiresIn(const Fragment& fragment, const Document& document)
{
    constexpr std::ptrdiff_t mostWires = 2000; // each source of a signal has one to each of its readers
    List<ShownWire> shown;
    for (const Wire& wire : wiresIn(fragment, mostWires)) {
        if (document.isShown(wire.source) && document.isShown(wire.target)) {
            const Vec2 from = terminalOf(document.record(wire.source));
            shown.append({wire, wireCurve(from, terminalOf(document.record(wire.target)))});
        }
    }
    return shown;
}

void paintWire(Overlay& overlay, const ShownWire& shown, bool isOn, const QColor& color)
{
    const Points& curve = shown.curve;
    if (!Box::of(curve).touches(overlay.visibleBox()))
        return;
    overlay.chain(curve, color, isOn ? Qt::SolidLine : Qt::DashLine);
    const std::ptrdiff_t tip = curve.size() * 3 / 4;
    overlay.arrowhead({curve[tip - 1], curve[tip]}, color);
    QPainterPath end;
    for (const double radius : shown.wire.wantsOn == false ? List<double>{5} : List<double>{1, 2.25, 3.5})
        end.addEllipse(QPointF(), radius, radius);
    overlay.sign(curve.last(), end, color);
}

} // namespace gloam
