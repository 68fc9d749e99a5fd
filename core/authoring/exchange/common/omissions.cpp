#include "core/authoring/exchange/common/omissions.h"

#include "core/files/record_writer.h"

namespace gloam {

void Omissions::add(const std::string& what, std::ptrdiff_t count)
{
    if (count > 0)
        m_counts[what] += count;
}

void Omissions::addFields(ConstRecord record, std::initializer_list<std::string_view> kept)
{
    for (const Field& field : record.schema->fields) {
        if (field.role == Role::Bookkeeping || std::ranges::find(kept, field.name) != kept.end() ||
            !isSaved(field, record))
            continue;
        if (field.type == FieldType::List || field.type == FieldType::Dictionary)
            add(fieldText(field.label), field.children->count(record));
        else
            add(fieldText(record.schema->label) + " › " + fieldText(field.label));
    }
}

Warnings Omissions::warnings() const
{
    Warnings warnings;
    for (const auto& [what, count] : m_counts)
        warnings.append(tr("left out: %1 (%2)").arg(what, count));
    return warnings;
}

} // namespace gloam
