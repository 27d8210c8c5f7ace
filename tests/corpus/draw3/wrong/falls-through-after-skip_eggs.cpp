#include <iostream>
#include <vector>
using namespace std;

struct Egg {
    int durability;
    int weight;
};

vector<Egg> eggs;
int best = 0;

int brokenCount()
{
    int total = 0;
    for (const Egg& e : eggs)
        if (e.durability <= 0) total++;
    return total;
}

void pickUp(int hand)
{
    best = max(best, brokenCount());
    if (hand == (int)eggs.size()) return;

    if (eggs[hand].durability <= 0)
    {
        pickUp(hand + 1);
    }

    for (int t = 0; t < (int)eggs.size(); t++)
    {
        if (t == hand || eggs[t].durability <= 0) continue;
        eggs[t].durability -= eggs[hand].weight;
        eggs[hand].durability -= eggs[t].weight;
        pickUp(hand + 1);
        eggs[t].durability += eggs[hand].weight;
        eggs[hand].durability += eggs[t].weight;
    }
}

int main()
{
    int n;
    cin >> n;
    eggs.resize(n);
    for (Egg& e : eggs) cin >> e.durability >> e.weight;
    pickUp(0);
    cout << best << endl;
}
