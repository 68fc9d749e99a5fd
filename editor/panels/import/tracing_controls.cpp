#include "editor/panels/import/tracing_controls.h"

#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/typed_number.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>

namespace gloam {

TracingControls::TracingControls(TraceOptions& options) : m_options(options), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    connect(this, &TracingControls::changed, this, &TracingControls::outdated);

    auto* ink = new QComboBox;
    ink->addItems({tr("Dark areas"), tr("Light areas")});
    m_form->addRow(tr("Solid"), ink);
    connect(ink, &QComboBox::activated, this, [this](int index) {
        m_options.ink = InkTone(index);
        emit changed();
    });
    connect(this, &TracingControls::outdated, ink,
            [this, ink] { ink->setCurrentIndex(int(m_options.ink.value_or(m_used.ink.value_or(InkTone::Dark)))); });

    addNumber(tr("Threshold"), tr("The lowest grey of a picture that counts as light."), {}, &TraceOptions::threshold,
              {1, 255, 1, 255});
    addNumber(tr("Simplify"), tr("How far a traced outline may stray."), tr("px"), &TraceOptions::simplification,
              {0, TraceOptions::mostSimplification, 0.25, 10});
    addNumber(tr("Specks"), tr("Leaves out smaller spots and pinholes of a picture."), tr("px"), &TraceOptions::speck,
              {0, TraceOptions::largestSpeck, 0.5, 40});
    addNumber(tr("Scale"), tr("Pixels of the level to one of a traced picture."), "×", &TraceOptions::scale,
              {TraceOptions::leastScale, TraceOptions::mostScale, 0.25, 16});

    auto* showsPicture = new QCheckBox(tr("Show the picture"));
    showsPicture->setToolTip(tr("Shows a traced picture in place of its solids."));
    showsPicture->setChecked(m_options.showsPicture);
    m_form->addRow(QString(), showsPicture);
    connect(showsPicture, &QCheckBox::toggled, this, [this](bool isOn) {
        m_options.showsPicture = isOn;
        emit changed();
    });
    m_form->addRow(
        plainLabel(tr("A dim number is worked out from the picture. Clear a number to have that again."), "dim"));
    emit outdated();
}

void TracingControls::showUsed(const TraceOptions& used)
{
    m_used = used;
    emit outdated();
}

template <class Number>
void TracingControls::addNumber(const QString& label, const QString& help, const QString& unit,
                                std::optional<Number> TraceOptions::* option, Range range)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(int(std::ceil(range.least / range.step)), int(range.mostOnSlider / range.step));
    auto* edit = new ValueEdit(unit);
    edit->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    edit->setFixedWidth(fontMetrics().height() * 4);
    for (QWidget* input : std::initializer_list<QWidget*>{slider, edit}) {
        input->setAccessibleName(label);
        input->setToolTip(help);
    }
    m_form->addRow(label, rowOf({{slider, 1}, edit}));

    const auto inForce = [this, option] { return double((m_options.*option).value_or((m_used.*option).value_or(0))); };
    const auto choose = [this, option, range](double number) {
        m_options.*option = Number(std::clamp(number, range.least, range.most));
        emit changed();
    };
    connect(slider, &QSlider::valueChanged, this, [choose, range](int steps) { choose(steps * range.step); });
    connect(edit, &ValueEdit::stepped, this,
            [choose, inForce, range](int steps) { choose(nudged(inForce(), steps * range.step)); });
    connect(edit, &ValueEdit::typed, this, [this, option, edit, choose](const QString& text) {
        if (text.trimmed().isEmpty()) {
            (m_options.*option).reset();
            emit changed();
        } else if (const std::optional<double> number = parseTypedNumber(text)) {
            choose(*number);
        }
        edit->revert();
    });
    connect(this, &TracingControls::outdated, edit, [this, option, range, slider, edit, inForce] {
        const QSignalBlocker quiet(slider);
        slider->setValue(int(std::lround(inForce() / range.step)));
        const QString number = numberForTyping(inForce());
        edit->display(m_options.*option ? number : QString(), m_used.*option ? number : QString());
    });
}

} // namespace gloam
