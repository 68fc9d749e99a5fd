#include "editor/panels/rating/skill_table.h"

#include "editor/panels/rating/rating_text.h"
#include "editor/ui/theme.h"

#include <QHeaderView>

namespace gloam {

SkillTable::SkillTable()
{
    setAccessibleName(tr("By skill"));
    setHeaderLabels({{}, tr("Hits per run"), tr("Wins")});
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const Skill& skill : skills)
        addTopLevelItem(new QTreeWidgetItem({QCoreApplication::translate("Skill", skill.label)}));
    addTopLevelItem(new QTreeWidgetItem({tr("All players")}));
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setSizeHint(0, {0, fontMetrics().height() + 4});
}

void SkillTable::display(const Appraisal& appraisal, bool isCurrent)
{
    const Hardness hardness = appraisal.rating ? appraisal.rating->whole : Hardness();
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const Hardness::OfSkill figures =
            row < std::ssize(skills) ? hardness.bySkill.at(row) : Hardness::OfSkill{hardness.hits, hardness.chance};
        const auto show = [&](int column, const Estimate& estimate, RatingText::Unit unit) {
            QTreeWidgetItem& item = *topLevelItem(row);
            item.setText(column, appraisal.rating ? RatingText::withMargin(estimate, unit) : QString());
            item.setToolTip(column, appraisal.rating ? RatingText::withRange(estimate, unit) : QString());
            item.setForeground(column, withAlpha(theme::text, isCurrent ? 255 : 100));
        };
        show(1, figures.hits, RatingText::Unit::Number);
        show(2, figures.chance, RatingText::Unit::Percent);
    }
}

} // namespace gloam
