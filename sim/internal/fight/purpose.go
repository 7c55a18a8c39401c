package fight

import "tohit/sim/internal/luck"

// Each purpose but the swing itself has its own luck. Like the steps of package luck, the numbers are arbitrary.
const (
	forPick       luck.Address = 0x1f83d9abfb41bd6b
	forRepick     luck.Address = 0x5be0cd19137e2179
	forInitiative luck.Address = 0xcbbb9d5dc1059ed8
	forTie        luck.Address = 0x629a292a367cd507
	forCount      luck.Address = 0x9159015a3070dd17
	forPhase      luck.Address = 0x152fecd8f70e5939
	forBonus      luck.Address = 0x67332667ffc00b31
	forMovePhase  luck.Address = 0x8eb44a8768581511
	forSpeed      luck.Address = 0xdb0c2e0d64f98fa7
	forBehind     luck.Address = 0x47b5481dbefa4fa4
	forWhen       luck.Address = 0xae5f9156e7b6d99b
	forOnly       luck.Address = 0xcf6c85d39d1a1e15
	forPrefer     luck.Address = 0x2f73477d6a4563ca
	forTargets    luck.Address = 0x6d1826cafd82e1ed
	forDisruption luck.Address = 0x8b43d4570a51b936
	forRanks      luck.Address = 0xe360b596dc380c3f
	forRetreat    luck.Address = 0x1c456002ce13e9f8
	forUses       luck.Address = 0x6f19633143a0af0e
	forDistance   luck.Address = 0xd94ebeb1ab313933
	forFrontage   luck.Address = 0x0cc4a61194f81760
	forRoom       luck.Address = 0x261dc1f2b8a998c8
	forCheck      luck.Address = 0x5815a7be0543c11c
	forHolds      luck.Address = 0x70b7ed67fc9b5c42
	forLead       luck.Address = 0xa1513c69681ad6d4
)
