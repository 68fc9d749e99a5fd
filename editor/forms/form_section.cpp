#include "editor/forms/form_section.h"

#include "core/authoring/qt/conversions.h"
#include "core/pattern/pattern.h"
#include "core/schema/validate.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QToolButton>

namespace gloam {
namespace {

/// The records that a field holds: one, one or none, or many. With several owners, it shows as many as all have.
class ChildrenRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(ChildrenRow)

public:
    ChildrenRow(const Setup& setup, FormSection::Setup owner) : FieldRow(setup), m_owner(std::move(owner))
    {
        addBelow(m_list);
        if (field().type == FieldType::OptionalRecord) {
            m_isPresent = new QCheckBox;
            addControl(m_isPresent);
            connect(m_isPresent, &QCheckBox::clicked, this, [this](bool isOn) { isOn ? add({}) : remove(0); });
            return;
        }
        label()->setProperty("role", "heading");
        setContentsMargins(0, 6, 0, 6);
        if (field().type == FieldType::List) {
            controls()->addStretch();
            controls()->addWidget(iconButton("add", tr("Add"), [this] { add({}); }));
        } else if (field().type == FieldType::Dictionary) {
            auto* name = new ValueEdit;
            name->display({}, tr("Add a name…"));
            addControl(name);
            connect(name, &ValueEdit::typed, this, [=, this](const QString& text) {
                if (text.isEmpty() || add(fromQt(text)))
                    name->revert();
            });
        }
    }

    void display(const FieldColumn& column) override
    {
        std::vector<std::vector<ConstRecord>> children; // by index, then by owner
        Strings keys;
        for (const ConstRecord owner : column.records) {
            std::size_t index = 0;
            childrenOf(owner).forEach(owner, [&](const std::string& key, ConstRecord child) {
                if (index == children.size()) {
                    children.emplace_back();
                    keys.append(key);
                }
                children[index++].push_back(child);
            });
        }
        const bool hasAny = !children.empty();
        std::erase_if(children, [&](const auto& owned) { return owned.size() < column.records.size(); });
        if (m_isPresent) {
            m_isPresent->setCheckState(!children.empty() ? Qt::Checked : hasAny ? Qt::PartiallyChecked : Qt::Unchecked);
            m_isPresent->setTristate(m_isPresent->checkState() == Qt::PartiallyChecked);
        }

        for (; m_entries.size() > children.size(); m_entries.pop_back())
            retire(m_entries.back().widget);
        for (std::size_t index = 0; index < children.size(); ++index) {
            const std::string& key = keys[qsizetype(index)];
            if (index == m_entries.size())
                m_entries.push_back(addEntry(qsizetype(index), key));
            const std::string numbered = fieldText(field().children->schema().label) + ' ' + std::to_string(index + 1);
            if (m_entries[index].title)
                m_entries[index].title->setText(toQt(key.empty() ? numbered : key));
            m_entries[index].section->display(children[index], column.level);
        }
    }

private:
    struct Entry {
        QWidget* widget;
        FormSection* section;
        QLabel* title = nullptr; // only where there can be many
    };

    const Children& childrenOf(ConstRecord owner) const { return *fieldLike(field(), owner).children; }

    const Children& childrenUpTo(qsizetype index, ConstRecord owner) const
    {
        if (index >= childrenOf(owner).count(owner))
            throw goneError();
        return childrenOf(owner);
    }

    bool add(const std::string& key)
    {
        const auto addTo = [&](Record owner) { childrenOf(owner).add(owner, key); };
        return submit({tr("Add to %1").arg(label()->text()), false, addTo});
    }

    bool remove(qsizetype index)
    {
        return submit({tr("Remove from %1").arg(label()->text()), false, [&](Record owner) {
                           if (index < childrenOf(owner).count(owner))
                               childrenOf(owner).remove(owner, index);
                       }});
    }

    Entry addEntry(qsizetype index, const std::string& key)
    {
        const auto commit = [this, index](const RecordEdit& edit) {
            m_owner.commit({edit.text,
                            edit.continues,
                            [&](Record owner) { edit.apply(childrenUpTo(index, owner).edit(owner, index)); },
                            {},
                            edit.addAssets});
        };
        const QString ownPath =
            (m_owner.path.isEmpty() ? "" : m_owner.path + '.') + toQt(childPath(field(), index, key));
        Entry entry{new QWidget,
                    new FormSection({&field().children->schema()}, {ownPath, commit, m_owner.isShown, m_owner.names})};
        auto* layout = new QVBoxLayout(entry.widget);
        layout->setSpacing(3);
        if (field().type == FieldType::List || field().type == FieldType::Dictionary) {
            auto* heading = new QHBoxLayout;
            const bool holdsLists = std::ranges::any_of(field().children->schema().fields,
                                                        [](const Field& own) { return own.type == FieldType::List; });
            entry.title = plainLabel({}, holdsLists ? "section" : "");
            heading->addWidget(entry.title, 1);
            heading->addWidget(iconButton("delete", tr("Remove"), [this, index] { remove(index); }));
            layout->addLayout(heading);
        }
        layout->addWidget(entry.section);
        entry.widget->setProperty("role", "nested");
        layout->setContentsMargins(8, 0, 0, 0);
        m_list->addWidget(entry.widget);
        return entry;
    }

    FormSection::Setup m_owner;
    QVBoxLayout* m_list = new QVBoxLayout;
    QCheckBox* m_isPresent = nullptr; // only for an optional record
    std::vector<Entry> m_entries;
};

FieldRow* makeFieldRow(const Field& field, const FormSection::Setup& section)
{
    const QString name = toQt(field.name);
    const FieldRow::Setup setup{field, section.path.isEmpty() ? name : section.path + '.' + name, section.commit,
                                section.shortfall, section.names};
    if (field.reference == Reference::Sprite || field.reference == Reference::Sound)
        return makeAssetRow(setup);
    if (field.reference != Reference::None)
        return makeChoiceRow(setup);
    switch (field.type) {
    case FieldType::Bool:
    case FieldType::Flags:
        return makeChecksRow(setup);
    case FieldType::Integer:
    case FieldType::Number:
    case FieldType::Point:
    case FieldType::Size:
    case FieldType::Region:
        return makeNumberRow(setup);
    case FieldType::Text:
        return makeTextRow(setup);
    case FieldType::Color:
        return makeColorRow(setup);
    case FieldType::Points:
        return makePointsRow(setup);
    case FieldType::Choice:
        return &field == &Step::schema().at("style") ? makeStyleRow(setup) : makeChoiceRow(setup);
    case FieldType::Expression:
        return field.role == Role::Condition ? makeConditionRow(setup) : makeExpressionRow(setup);
    case FieldType::Bindings:
        return makeBindingsRow(setup);
    case FieldType::Picture:
        return makePictureRow(setup);
    case FieldType::Properties:
        return makePropertiesRow(setup);
    case FieldType::Strings: // these two are always hidden, and have panels of their own
    case FieldType::Audio:
    case FieldType::Record:
    case FieldType::OptionalRecord:
    case FieldType::List:
    case FieldType::Dictionary:
        break;
    }
    return new ChildrenRow(setup, section);
}

/// As in a file, except that a shot's timing and look come before the seldom used place that it starts from.
List<const Field*> inFormOrder(const Schema& kind)
{
    List<const Field*> fields;
    for (const Field& field : kind.fields)
        fields.append(&field);
    if (&kind != &Step::schema())
        return fields;
    for (const char* name : {"warning", "lifetime", "style", "sprite", "color", "radius"}) {
        fields.removeAll(&kind.at(name));
        fields.insert(fields.indexOf(&kind.at("origin")), &kind.at(name));
    }
    return fields;
}

} // namespace

FormSection::FormSection(const std::vector<const Schema*>& kinds, const Setup& setup) : m_setup(setup)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const Field* field : inFormOrder(*kinds.front())) {
        const bool isShared =
            std::ranges::all_of(kinds, [&](const Schema* kind) { return hasFieldLike(*kind, *field); });
        if (isShared && !field->isHidden && setup.isShown(*field))
            m_rows.emplace_back(field, nullptr);
    }
}

void FormSection::display(const std::vector<ConstRecord>& records, const Level& level)
{
    const bool isNested = !m_setup.path.isEmpty(); // then custom properties show only once there are some
    int rowsAbove = 0;
    for (auto& [field, row] : m_rows) {
        const FieldColumn column{records, *field, level};
        const bool isClutter =
            isNested && column.field.type == FieldType::Properties && column.shared() == Value(Properties());
        const bool applies =
            !isClutter && column.allOf([](const Field& own, ConstRecord record) { return own.applies(record); });
        if (applies && !row) {
            row = makeFieldRow(*field, m_setup);
            static_cast<QBoxLayout*>(layout())->insertWidget(rowsAbove, row);
        }
        if (!row)
            continue;
        ++rowsAbove;
        if (applies)
            row->display(column);
        if (row->isHidden() == applies) // showing a new row ahead of its section would lay it out twice
            row->setVisible(applies);
    }
}

} // namespace gloam
