#include "editor/tools/commands/repeat_dialog.h"

#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/workbench/workbench.h"
#include "editor/ui/typed_number.h"
#include "editor/ui/whole_number_box.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace gloam {

namespace {

/// Qt's own would take the point of "1.5" for a thousands separator in German, and make it 15.
class DecimalBox : public QDoubleSpinBox {
protected:
    double valueFromText(const QString& text) const override
    {
        return parseTypedNumber(numberIn(text)).value_or(value());
    }

    QValidator::State validate(QString& text, int& /*cursor*/) const override
    {
        const std::optional<double> number = parseTypedNumber(numberIn(text));
        return number && *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                                      : QValidator::Intermediate;
    }

private:
    QString numberIn(QString text) const { return text.remove(suffix()); }
};

} // namespace

RepeatDialog::RepeatDialog(Workbench& bench, Arrangement shape)
    : m_bench(bench),
      m_shape(shape),
      m_originals(bench.editableSelection()),
      m_count(new WholeNumberBox),
      m_x(new DecimalBox),
      m_y(new DecimalBox),
      m_problem(new QLabel),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    const bool isRow = shape == Arrangement::Row;
    setParent(&bench.canvas, windowFlags());
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isRow ? tr("Repeat in a row") : tr("Repeat in a circle"));

    const Level part = bench.document.part(m_originals);
    const Box extent = extentOf(part);
    const double gap = 2.0 * bench.canvas.look().gridSize;
    // A circle is best round the arena's middle, unless the selection itself lies there.
    const Vec2 middle = part.arena().centre();
    const Vec2 centre = extent.grown(gap).contains(middle) ? Vec2{extent.centre().x, extent.max.y + 2 * gap} : middle;
    const Vec2 start = isRow ? Vec2{extent.size().x + gap, 0} : centre;
    m_count->setRange(
        2, int(std::clamp<std::ptrdiff_t>(limits::segments / (segmentCount(part) + m_originals.size()), 2, 1000)));
    m_count->setValue(isRow ? 3 : 6);
    connect(m_count, &QSpinBox::valueChanged, this, &RepeatDialog::showCopies);
    for (const auto& [box, value] : {std::pair(m_x, start.x), std::pair(m_y, start.y)}) {
        box->setRange(-limits::arenaSide, limits::arenaSide);
        box->setDecimals(1);
        box->setSingleStep(bench.canvas.look().gridSize);
        box->setSuffix(' ' + toQt(unitText(Unit::Pixels)));
        box->setValue(value);
        connect(box, &QDoubleSpinBox::valueChanged, this, &RepeatDialog::showCopies);
    }
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setProperty("role", "error");
    m_problem->setWordWrap(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Number in all"), m_count);
    form->addRow(isRow ? tr("Step &across") : tr("Centre &x"), m_x);
    form->addRow(isRow ? tr("Step &down") : tr("Centre &y"), m_y);
    form->addRow(m_problem);
    form->addRow(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showCopies();
    m_count->selectAll();
    setMinimumWidth(20 * fontMetrics().height());
    move(bench.canvas.mapToGlobal(QPoint(12, 12)));
}

List<QTransform> RepeatDialog::placements() const
{
    const Vec2 typed{m_x->value(), m_y->value()};
    List<QTransform> all;
    for (int copy = 1; copy < m_count->value(); ++copy)
        all.append(m_shape == Arrangement::Row ? translation(typed * copy)
                                               : rotationAbout(typed, 360.0 * copy / m_count->value()));
    return all;
}

void RepeatDialog::showCopies()
{
    try {
        m_copies = m_bench.document.draft(m_originals, [&](Level& part) { repeatObjects(part, placements()); });
        m_problem->clear();
    } catch (const Error& error) {
        m_problem->setText(toQt(error.message()));
    }
    m_problem->setVisible(!m_problem->text().isEmpty());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_problem->text().isEmpty());
}

void RepeatDialog::done(int result)
{
    if (result == Accepted)
        m_bench.commit(windowTitle(), m_originals + m_copies);
    else
        m_bench.document.dropDraft();
    QDialog::done(result);
}

} // namespace gloam
