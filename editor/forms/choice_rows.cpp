// The rows in which something is ticked or picked from a list.
#include "core/authoring/edit/wires.h"
#include "core/authoring/qt/conversions.h"
#include "core/level/references.h"
#include "core/level/wiring.h"
#include "editor/forms/field_row.h"
#include "editor/forms/record_form.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/field_label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>

namespace gloam {
namespace {

/// One box for a truth, or one for each flag.
class ChecksRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(ChecksRow)

public:
    explicit ChecksRow(const Setup& setup) : FieldRow(setup)
    {
        controls()->setDirection(QBoxLayout::TopToBottom);
        if (field().type == FieldType::Bool)
            addControl(addBox({}));
        if (field().isOptional) {
            m_automatic = new QCheckBox(tr("Automatic"));
            addControl(m_automatic);
            connect(m_automatic, &QCheckBox::clicked, this,
                    [this](bool isOn) { set(isOn ? Value() : Value(bitsOf(fallback()))); });
        }
        for (const Choice& flag : field().choices) {
            QCheckBox* box = addBox(fieldLabel(flag));
            box->setObjectName(path() + '.' + flag.keyword);
            controls()->addWidget(box);
        }
    }

    void display(const FieldColumn& column) override
    {
        readFallback(column);
        const bool isAutomatic = m_automatic && column.shared() == Value();
        if (m_automatic)
            m_automatic->setChecked(isAutomatic);
        for (int bit = 0; bit < m_boxes.size(); ++bit) {
            m_boxes[bit]->setVisible(!isAutomatic);
            const auto isOn = column.shared([bit](const Value& value) { return (bitsOf(value) >> bit & 1) != 0; });
            m_boxes[bit]->setCheckState(!isOn ? Qt::PartiallyChecked : *isOn ? Qt::Checked : Qt::Unchecked);
            m_boxes[bit]->setTristate(!isOn);
        }
    }

private:
    static int bitsOf(const Value& value) { return valueAs<int>(value) | int(valueAs<bool>(value)); }

    QCheckBox* addBox(const QString& text)
    {
        const int mask = 1 << m_boxes.size();
        auto* box = m_boxes.emplace_back(new QCheckBox(text));
        connect(box, &QCheckBox::clicked, this, [=, this](bool isOn) {
            const bool isTaken = change([&](const Value& old) {
                return field().type == FieldType::Bool ? Value(isOn)
                                                       : Value(isOn ? bitsOf(old) | mask : bitsOf(old) & ~mask);
            });
            if (!isTaken)
                box->setChecked(!isOn);
        });
        return box;
    }

    QList<QCheckBox*> m_boxes;
    QCheckBox* m_automatic = nullptr; // only where the field can be left unset
};

struct OfferedValue {
    QString text;
    Value value;

    friend bool operator==(const OfferedValue&, const OfferedValue&) = default;
};

class ChoiceRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(ChoiceRow)

public:
    explicit ChoiceRow(const Setup& setup) : FieldRow(setup)
    {
        addControl(m_box);
        m_box->setPlaceholderText(placeholder({}));
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            if (!set(Value(m_offers[index].value)))
                m_box->setCurrentIndex(m_shownIndex);
        });
        if (field().reference != Reference::Key && field().reference != Reference::Signal)
            return;
        // A key or a signal is made by naming it.
        m_name = new ValueEdit;
        m_box->setLineEdit(m_name);
        m_box->setInsertPolicy(QComboBox::NoInsert);
        m_box->setCompleter(nullptr);
        connect(m_name, &ValueEdit::reverted, this, &FieldRow::clearRefusal);
        connect(m_name, &ValueEdit::typed, this, [this](const QString& text) {
            if (takeName(field().reference == Reference::Signal ? signalNameFrom(text) : fromQt(text.trimmed())))
                m_name->revert();
        });
    }

    void display(const FieldColumn& column) override
    {
        readFallback(column);
        const std::optional<Value> shared = column.shared();
        List<OfferedValue> offers = offersIn(column.level);
        if (shared && std::ranges::find(offers, *shared, &OfferedValue::value) == offers.end()) {
            const QString name = toQt(valueAs<std::string>(shared));
            offers.append({m_name ? name : tr("%1 (missing)").arg(name).trimmed(), *shared});
        }
        if (m_offers != offers) {
            m_offers = offers;
            m_box->clear();
            for (const OfferedValue& offer : std::as_const(offers))
                m_box->addItem(offer.text);
        }
        m_shownName = valueAs<std::string>(shared);
        m_shownIndex = shared ? int(std::ranges::find(offers, *shared, &OfferedValue::value) - offers.begin()) : -1;
        if (m_box->currentIndex() != m_shownIndex)
            m_box->setCurrentIndex(m_shownIndex);
        if (m_name)
            m_name->display(toQt(valueAs<std::string>(shared)), shared ? tr("None") : placeholder(shared));
    }

private:
    /// Typing a new name over a signal's renames it everywhere. Any other name only changes what these records set.
    bool takeName(const std::string& name)
    {
        const bool isOffered = std::ranges::find(m_offers, toQt(name), &OfferedValue::text) != m_offers.end();
        if (field().reference != Reference::Signal || m_shownName.empty() || isOffered)
            return set(name);
        return submit({tr("Rename signal"), false, [&](Record record) { fieldLike(field(), record).set(record, name); },
                       [name, old = m_shownName](Level& level) { renameSignal(level, old, name); }});
    }

    QString unsetText() const
    {
        const Value usual = fallback();
        const int* index = std::get_if<int>(&usual);
        return index ? tr("Auto: %1").arg(fieldLabel(field().choices.at(std::size_t(*index)))) : placeholder(Value());
    }

    List<OfferedValue> offersIn(const Level& level) const
    {
        List<OfferedValue> offers;
        if (field().isOptional)
            offers.append({unsetText(), Value()});
        for (int index = 0; const Choice& choice : field().choices)
            offers.append({fieldLabel(choice), index++});
        if (field().reference == Reference::Layer) {
            offers.append({tr("Base layer"), noId});
            for (const Layer& layer : level.layers)
                offers.append({toQt(layer.name), layer.id});
        } else if (field().reference != Reference::None) {
            offers.append({m_name ? QString() : tr("None"), std::string()});
            const Strings names = namesIn(level);
            for (const std::string& name : names)
                offers.append({toQt(name), name});
            if (field().reference == Reference::Signal)
                offers.append({tr("A new signal"), SignalNamer(names).take("signal")});
        }
        return offers;
    }

    Strings namesIn(const Level& level) const
    {
        if (field().reference == Reference::Signal)
            return signalsIn(level);
        if (field().reference != Reference::Key)
            return namesDefined(level, field().reference);
        Strings keys{"red", "green", "blue"};
        for (const Token& token : level.tokens) {
            if (token.kind == TokenKind::Key && !token.key.empty())
                keys.append(token.key);
        }
        return withoutRepeats(keys);
    }

    ChoiceBox* m_box = new ChoiceBox;
    ValueEdit* m_name = nullptr; // only for a key or a signal
    std::string m_shownName;
    List<OfferedValue> m_offers;
    int m_shownIndex = -1;
};

} // namespace

FieldRow* makeChecksRow(const FieldRow::Setup& setup)
{
    return new ChecksRow(setup);
}

FieldRow* makeChoiceRow(const FieldRow::Setup& setup)
{
    return new ChoiceRow(setup);
}

} // namespace gloam
