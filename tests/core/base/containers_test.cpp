#include "core/base/dictionary.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

#include <QMap>

namespace gloam {

class ContainersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListAndItsOldCopiesFollowPlainVectors()
    {
        Random random;
        List<int> list;
        std::vector<int> expected;
        std::vector<std::pair<List<int>, std::vector<int>>> copies;
        for (int round = 0; round < 2000; ++round) {
            const int item = random.below(9);
            const int index = random.below(int(expected.size()));
            switch (expected.empty() ? 0 : random.below(6)) {
            case 0:
                list.insert(index, item);
                expected.insert(expected.begin() + index, item);
                break;
            case 1:
                QCOMPARE(list.takeAt(index), expected[index]);
                expected.erase(expected.begin() + index);
                break;
            case 2:
                list.removeAll(item);
                std::erase(expected, item);
                break;
            case 3:
                list += list.mid(index, 1);
                expected.push_back(int(expected[index]));
                break;
            case 4:
                list[index] = item;
                expected[index] = item;
                break;
            default:
                copies.emplace_back(list, expected);
            }
        }
        for (const auto& [copy, wanted] : copies)
            QVERIFY(std::ranges::equal(copy, wanted));
    }

    void onlyAChangeUnsharesAList()
    {
        const List<int> original{1, 2, 3};
        List<int> copy = original;
        copy.removeAll(4);
        QVERIFY(copy.contains(2) && copy.isSharedWith(original));
        copy.append(4);
        QVERIFY(!copy.isSharedWith(original));
    }

    void aDictionarysCopyKeepsItsEntries()
    {
        Dictionary<int> changed{{"a", 1}, {"b", 2}};
        const Dictionary<int> copy = changed;
        changed["c"] = changed.take("a");
        QCOMPARE(copy, (Dictionary<int>{{"a", 1}, {"b", 2}}));
        QCOMPARE(changed, (Dictionary<int>{{"b", 2}, {"c", 1}}));
        QCOMPARE(changed.find("a"), nullptr);
    }

    void namesAreInTheOrderOfQtsMaps()
    {
        Dictionary<int> ours;
        QMap<QString, int> theirs;
        const Strings letters{"", "a", "Z", "é", "迷", "\ud7ff", "\ue000", "Ａ", "🎆", "𠀀"};
        for (const std::string& first : letters) {
            for (const std::string& second : letters) {
                ours[first + second] = 0;
                theirs[toQt(first + second)] = 0;
            }
        }
        QCOMPARE(toQt(ours.keys()), theirs.keys());
    }
};

GLOAM_SUITE(ContainersTest)

} // namespace gloam

#include "containers_test.moc"
