#include "editor/panels/rating/tune_dialog.h"

#include "core/pattern/expression.h"
#include "editor/document/document.h"
#include "editor/panels/rating/rating_text.h"
#include "editor/preview/phase_box.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"
#include "editor/ui/typed_number.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace gloam {
namespace {

/// The values that the patterns' parameters get, in a phase or in the whole level. Emitters fire during a phase too.
List<Expression> argumentsDuring(const Level& level, const std::optional<PhaseStart>& phase)
{
    List<Expression> arguments;
    Strings reached;
    const std::function<void(const Step&)> visit = [&](const Step& step) {
        const Pattern* pattern = level.patterns.find(step.pattern);
        if (!pattern)
            return;
        for (const auto& [name, own] : pattern->params) {
            const Expression given = step.params.value(name);
            arguments.append(given.isSet() ? given : own);
        }
        if (!reached.contains(step.pattern)) {
            reached.append(step.pattern);
            forEachStep(pattern->steps, visit);
        }
    };
    for (const auto& [name, type] : level.enemies) {
        for (const Phase& each : type.phases) {
            if (!phase || &each == &phaseOf(level, *phase))
                forEachStep(each.steps, visit);
        }
    }
    for (const Emitter& emitter : level.emitters)
        visit({.pattern = emitter.pattern, .params = emitter.params});
    for (const auto& [name, pattern] : level.patterns) {
        if (!phase && !reached.contains(name))
            visit({.pattern = name});
    }
    return arguments;
}

/// Only those that can bear on the rating: not one that is always overridden, nor what another phase sets. Each is
/// given its number as its value, to see which numbers arrive.
List<Parameter> parametersFor(Level level, const std::optional<PhaseStart>& phase)
{
    const List<Parameter> all = parametersOf(level);
    Dictionary<Parameter> numbered;
    for (const Parameter& each : all) {
        if (each.value.isSet()) {
            const std::string number = std::to_string(numbered.size());
            numbered[number] = each;
            setParameter(level, each, {number});
        }
    }
    List<Parameter> parameters;
    for (const Expression& argument : argumentsDuring(level, phase)) {
        if (const Parameter* each = numbered.find(argument.text); each && !parameters.contains(*each))
            parameters.append(*each);
    }
    return parameters;
}

QString parameterLabel(const Parameter& parameter)
{
    const QString own = TuneDialog::tr("%1: %2").arg(toQt(parameter.pattern), toQt(parameter.name));
    return parameter.giver.empty() ? own : TuneDialog::tr("%1, as set by %2").arg(own, toQt(parameter.giver));
}

QLineEdit* tuneField(const QString& objectName, const QString& accessibleName)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setMaximumWidth(5 * field->fontMetrics().height());
    return field;
}

/// Throws an Error that names the field, and gives it the focus.
double numberTypedIn(QLineEdit& field, double least = -std::numeric_limits<double>::infinity())
{
    const std::optional<double> number = parseTypedNumber(field.text());
    if (number && *number >= least)
        return *number;
    field.setFocus();
    field.selectAll();
    const QString complaint =
        number ? TuneDialog::tr("%1 cannot be below %2.").arg(field.accessibleName(), numberForTyping(least))
               : TuneDialog::tr("%1 must be a number.").arg(field.accessibleName());
    throw Error(fromQt(complaint));
}

QString valueAndRatingText(const QString& value, const Estimate& rating)
{
    return TuneDialog::tr("%1, rated %2").arg(value, RatingText::withMargin(rating));
}

} // namespace

TuneDialog::TuneDialog(Document& document, const LevelRatings& ratings, const std::optional<PhaseStart>& phase,
                       QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_ratings(ratings),
      m_part(new PhaseBox(tr("Whole level"))),
      m_parameterBox(new QComboBox),
      m_low(tuneField("low", tr("The lowest value"))),
      m_high(tuneField("high", tr("The highest value"))),
      m_isWhole(new QCheckBox(tr("Whole numbers"))),
      m_progress(new QProgressBar),
      m_outcome(plainLabel({}))
{
    setWindowTitle(tr("Tune to target"));
    layOut();
    m_part->display(document.level(), phase);
    m_form->findChild<QFormLayout*>()->setRowVisible(m_part, m_part->count() > 1);
    connect(m_part, &QComboBox::activated, this, &TuneDialog::choosePart);
    connect(m_parameterBox, &QComboBox::activated, this, &TuneDialog::chooseParameter);
    connect(m_start, &QPushButton::clicked, this, &TuneDialog::start);
    connect(m_useNearest, &QPushButton::clicked, this, &TuneDialog::apply);
    connect(m_close, &QPushButton::clicked, this, &TuneDialog::reject);
    choosePart();
    m_parameterBox->setFocus();
}

void TuneDialog::layOut()
{
    auto* choices = new QFormLayout;
    m_parameterBox->setObjectName("parameter");
    m_parameterBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choices->addRow(tr("Rate"), m_part);
    choices->addRow(tr("Parameter"), m_parameterBox);
    choices->addRow(tr("Try from"), rowOf({m_low, new QLabel(tr("to")), m_high, m_isWhole, filler}));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(fontMetrics().height());
    const QStringList headings{{}, tr("Now"), tr("Target rating"), tr("Found")};
    for (int column = 0; column < headings.size(); ++column)
        grid->addWidget(plainLabel(headings[column], "dim"), 0, column);
    for (const Difficulty difficulty : difficulties) {
        const QString name = fieldLabel(choiceOf(difficulty));
        Row& row = m_rows.at(std::size_t(difficulty));
        row = {plainLabel({}), tuneField(choiceOf(difficulty).keyword, tr("The target for %1").arg(name)),
               plainLabel({})};
        int column = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{new QLabel(name), row.present, row.target, row.found})
            grid->addWidget(cell, 1 + int(difficulty), column++);
    }
    for (const int column : {1, 3})
        grid->setColumnMinimumWidth(column, 9 * fontMetrics().height());
    columnIn(m_form, {choices, grid}, {.margins = {}, .spacing = fontMetrics().height()});

    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(fontMetrics().height() / 2);
    m_outcome->setObjectName("outcome");
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox;
    const auto addButton = [buttons](const char* name, const QString& text, QDialogButtonBox::ButtonRole role) {
        QPushButton* button = buttons->addButton(text, role);
        button->setObjectName(name);
        return button;
    };
    m_start = addButton("start", tr("Tune"), QDialogButtonBox::AcceptRole);
    m_useNearest = addButton("useNearest", tr("Use the nearest"), QDialogButtonBox::ActionRole);
    m_close = addButton("close", {}, QDialogButtonBox::RejectRole);
    columnIn(this, {m_form, m_progress, {m_outcome, 1}, modelCaveat(), buttons});
    m_start->setDefault(true); // once it is in the dialog, which would otherwise choose its own
}

void TuneDialog::choosePart()
{
    m_parameters = parametersFor(m_document.level(), m_part->chosen());
    m_parameterBox->clear();
    for (const Parameter& each : std::as_const(m_parameters))
        m_parameterBox->addItem(parameterLabel(each));
    for (const Difficulty difficulty : difficulties) {
        const std::optional<Rating>& rating = m_ratings.appraisalOf(m_part->chosen(), difficulty).rating;
        m_rows.at(std::size_t(difficulty))
            .target->setText(rating ? RatingText::value(rating->whole.rating) : QString());
    }
    chooseParameter();
}

void TuneDialog::chooseParameter()
{
    m_tuned.clear();
    if (m_parameters.isEmpty()) {
        for (const Row& row : m_rows) {
            row.present->clear();
            row.found->clear();
        }
        say(tr("No pattern here has a parameter to tune. Give it one in the Patterns panel."));
        return refreshControls();
    }
    const SearchRange range = usualRangeOf(parameter());
    m_low->setText(numberForTyping(range.low));
    m_high->setText(numberForTyping(range.high));
    m_isWhole->setChecked(range.isWhole);
    showPresent();
    say(tr("A rating of 0 is no danger, and each 1 more is about twice as much."));
    refreshControls();
}

void TuneDialog::showPresent()
{
    for (const Difficulty difficulty : difficulties) {
        const std::optional<double> value = valueOn(difficulty, parameter());
        const QString text = value ? numberForTyping(*value) : toQt(parameter().value.text);
        const Appraisal& appraisal = m_ratings.appraisalOf(m_part->chosen(), difficulty);
        const Row& row = m_rows.at(std::size_t(difficulty));
        row.present->setText(appraisal.rating && m_ratings.isCurrent(appraisal)
                                 ? valueAndRatingText(text, appraisal.rating->whole.rating)
                                 : text);
        row.found->clear();
    }
}

const Parameter& TuneDialog::parameter() const
{
    return m_parameters[m_parameterBox->currentIndex()];
}

void TuneDialog::start()
{
    const auto begin = [this] {
        const double low = numberTypedIn(*m_low);
        m_range = {low, numberTypedIn(*m_high, low), m_isWhole->isChecked()};
        m_targets.clear();
        for (const Row& row : m_rows)
            m_targets.append(numberTypedIn(*row.target, 0));
        m_tuned.clear();
        showPresent();
        searchNext();
        m_close->setFocus();
    };
    attempt(begin, [this](const Error& error) { say(toQt(error.message()), true); });
}

void TuneDialog::searchNext()
{
    const auto difficulty = Difficulty(m_tuned.size());
    say(tr("Trying values on %1…").arg(fieldLabel(choiceOf(difficulty))));
    const auto search = [level = m_document.level(), walls = m_document.wallIndex(),
                         challenge = challengeFor(m_part->chosen(), difficulty), varied = parameter(), range = m_range,
                         target = m_targets[m_tuned.size()]](Progress& progress) {
        return tune(level, walls, challenge, varied, range, target, progress);
    };
    const auto take = [this](const Tuned& tuned) {
        m_rows.at(m_tuned.size()).found->setText(valueAndRatingText(numberForTyping(tuned.value), tuned.rating));
        m_tuned.append(tuned);
        m_tuned.size() < std::ssize(difficulties) ? searchNext() : conclude();
    };
    m_job.start(search, take, [this](const Error& error) {
        say(toQt(error.message()), true);
        refreshControls();
    });
    refreshControls();
}

void TuneDialog::conclude()
{
    QStringList doubts;
    for (const Difficulty difficulty : difficulties) {
        const Tuned tuned = m_tuned[int(difficulty)];
        if (tuned.stuckRuns > 0)
            doubts.append(RatingText::stuckWarning(difficulty, tuned.stuckRuns, tuned.runs));
        if (!tuned.isReached) {
            doubts.append(tr("No value reaches %1 on %2. The nearest is %3, rated %4.")
                              .arg(numberForTyping(m_targets[int(difficulty)]), fieldLabel(choiceOf(difficulty)),
                                   numberForTyping(tuned.value), RatingText::value(tuned.rating)));
        }
    }
    if (doubts.isEmpty())
        return apply();
    say(doubts.join('\n') + '\n' + tr("Nothing was changed."));
    refreshControls();
}

void TuneDialog::apply()
{
    std::array<Expression, difficulties.size()> values;
    std::ranges::transform(std::as_const(m_tuned), values.begin(),
                           [](const Tuned& tuned) { return Expression::of(tuned.value); });
    const Expression value = perDifficulty(values);
    const auto set = [&] {
        m_document.edit(tr("Tune to target"), [&](Level& level) { setParameter(level, parameter(), value); });
        m_parameters[m_parameterBox->currentIndex()].value = value;
        say(tr("“%1” is now %2. Undo brings back what it was.").arg(toQt(parameter().name), toQt(value.text)));
    };
    attempt(set, [this](const Error& error) { say(toQt(error.message()), true); });
    m_tuned.clear();
    refreshControls();
    m_close->setFocus();
}

void TuneDialog::reject()
{
    if (!isSearching())
        return QDialog::reject();
    m_job.abandon();
    say(tr("Nothing was changed."));
    refreshControls();
}

void TuneDialog::say(const QString& text, bool isError)
{
    m_outcome->setText(text);
    m_outcome->setStyleSheet(isError ? "color: " + theme::error.name() : QString());
}

void TuneDialog::refreshControls()
{
    m_form->setEnabled(!isSearching());
    m_start->setEnabled(!isSearching() && !m_parameters.isEmpty());
    m_useNearest->setVisible(m_tuned.size() == std::ssize(difficulties));
    m_close->setText(isSearching() ? tr("Cancel") : tr("Close"));
    const double done = isSearching() ? double(m_tuned.size()) + m_job.fraction() : 0;
    m_progress->setValue(int(m_progress->maximum() * done / difficulties.size()));
    if (isSearching())
        m_progressDue.start();
}

} // namespace gloam
