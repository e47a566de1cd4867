# The rules as the manual and the web app tell them, under the numbers that explanations cite.
# `rulings` are the choices made here, where the books are silent or disagree. All of it is plain text.
# docs/rules.md is written from this file: run `npm run docs:rules` after a change.

- id: A
  title: One attempt
  about: The steps that every ruleset shares.
  rules:
    A.1:
      title: Who may try
      text: >-
        A cleric, a paladin or any priest whose god allows it may try. A druid may not. The priest must be awake, must
        not be turned, and must have what the ruleset asks for, such as a holy symbol. The attempt is the priest's main
        action for the round. A paladin never commands. If the rules forbid an attempt, the priest loses nothing.
      rulings:
        - Where the books do not say, the priest may also move in that round. AD&D 2e forbids it, and D&D 3.5 allows it.
    A.2:
      title: Effective level
      text: >-
        The effective level is the level at which the priest turns, normally the class level. A paladin counts as 2
        levels lower in AD&D and B/X, 3 lower in D&D 3.5, and a third of the level, rounded down, in BECMI and the
        smoother curve. Then add any level modifier from a kit or an item. Other modifiers go on the check. Below level
        1 there is no attempt. Past the end of the table, use the last column.
    A.3:
      title: Finding the row
      text:
        - >-
          A creature takes the row that you give it with "turns as", or else the row for its name or alias, or else the
          row for its Hit Dice. If none is known, you are asked. A few undead can never be turned, and some modify the
          check or the priest's level.
        - >-
          Words for looks, a man-sized race or a job are ignored, so "rotting human zombie guards" are zombies. A "bog
          zombie" is a zombie only if you give it a zombie's Hit Dice.
        - >-
          Hit Dice that you give replace the usual ones, and a range such as 7-9 counts as 7. An unknown creature that
          "turns as a wight" has a wight's Hit Dice.
        - >-
          An unknown creature is undead if your text says so, says how it is turned, or gives only its Hit Dice. If a
          pasted stat block does not say whether it is undead, you are asked.
        - >-
          Rows by Hit Dice in AD&D: skeleton up to 1, ghoul 2, shadow 3 or 4, wight 5, wraith 6, mummy 7, spectre 8,
          vampire 9, ghost 10, lich from 11. Hit Dice alone never give the zombie, ghast or special row.
        - >-
          In the Basic rulesets: skeleton up to 1, zombie 2, ghoul 2* (2 with a special ability), wight 3, wraith 4,
          mummy 5, spectre 6, vampire 7 to 9. For anything greater, name the row.
      rulings:
        - In AD&D a bonus of +3 or more counts as another die, so 4+3 is on the row for 5.
        - AD&D 1e uses the Hit Dice rows of 2e, since it gives none.
    A.4:
      title: Who can be affected
      text: >-
        An attempt reaches the undead that are within the priest's range and arc, and not behind total cover. It skips
        any that the priest is barred from trying again. It ignores the living, except that an evil AD&D priest can turn
        paladins. An attempt that would reach nobody is not allowed. One against undead too strong to turn is allowed,
        and wasted.
      rulings:
        - >-
          A priest who turns skips creatures that are already turned, and one who commands skips those already
          commanded. Skipped creatures do not count toward the number affected.
        - Fiends can be turned only in games whose books say so.
        - >-
          In BECMI and the smoother curve the priest may aim at one kind of undead. The other old editions do not allow
          it.
    A.5:
      title: The check
      text: >-
        Roll one check, and compare it with the table's number for each creature. It succeeds on that number or more. T
        and D succeed without a roll, and a dash always fails. A natural 1 or 20 is not special.
      rulings:
        - On a T or D, the margin of success counts as 0.
    A.6:
      title: The pool
      text: >-
        If the check succeeds against any creature, roll once for the pool: how many are affected. AD&D counts
        creatures. Other rulesets may count whole Hit Dice, so 5+1 costs 5 and half a die costs 1. Spend the pool in
        order (A.7), skipping any creature that costs more than is left. If the rules promise at least one creature, the
        first is affected whatever it costs.
      rulings:
        - >-
          If different creatures call for different dice for the pool, roll the dice of the first creature that the
          check succeeded against.
    A.7:
      title: The order
      choices:
        row: The weakest row of the table is turned first.
        hit-dice: Those with the fewest Hit Dice are turned first.
      text: >-
        The weakest are affected first, starting from the top row of the table. Within a row, those with the fewest Hit
        Dice come first (4+1 before 4+3), then the nearest, then the first listed. D&D 3.5 simply takes the nearest
        first. An unknown distance counts as the farthest. In 2e, order=hit-dice puts Hit Dice before the row.
      rulings:
        - The row outranks Hit Dice, so a weak creature that turns as a spectre is affected with the spectres.
    A.8:
      title: The effect
      text: >-
        Success on a number or a T turns the creature, and a D destroys it for good. For a priest who commands, the
        creature is commanded instead of turned, and becomes subservient (a lasting servant) instead of being destroyed.
    A.9:
      title: Alignment in AD&D
      choices:
        turn: Neutral priests turn, unless their faith approves of commanding.
        by-alignment: Neutral priests command undead that are lawful, chaotic or true neutral as they are, and turn the rest.
      text:
        - >-
          Good priests turn and evil priests command. A neutral priest (LN, N or CN) turns, unless the faith approves of
          commanding.
        - >-
          With neutral=by-alignment, an LN priest commands lawful undead, a CN priest chaotic undead, and an N priest
          true neutral undead. Each turns the rest.
      rulings:
        - With that option, what the faith approves of makes no difference.
    A.10:
      title: Ground and planes
      choices:
        roll: Hostile ground comes off the check.
        level: Hostile ground comes off the priest's level.
      text:
        - >-
          Evil ground makes it harder for any priest to affect undead or fiends. Its rating is 1 or 2 for a shrine about
          100 ft square, and 3 or 4 for a temple of twice the area. Good ground hinders an evil priest against paladins.
          In D&D 3.5, evil ground hinders turning and good ground hinders rebuking. A shrine or temple that is defiled
          loses its rating.
        - >-
          A good priest cannot turn on a lower plane, and an evil priest cannot turn paladins on an upper plane. These
          AD&D 1e rules can be used in any ruleset.
      rulings:
        - >-
          Subtract the ground's rating from the check. T and D still succeed without a roll, except that in AD&D a T now
          needs a check of 1 or more.
        - With ground=level, subtract the rating from the effective level instead. Below level 1 the attempt fails.
    A.11:
      title: Several priests at once
      text: >-
        Priests who act together do not see each other's results, so they may affect the same creatures. A creature
        affected twice keeps the stronger result. Whether a priest may try again depends on that priest's own result.
      rulings:
        - >-
          From strongest to weakest: destroyed, subservient, commanded, rebuked, turned. Of two equal results, keep the
          longer, or else that of the priest named first.
    A.12:
      title: How long it lasts
      text: >-
        A new result replaces the creature's earlier state. Waiting does not start a new encounter or restore attempts.
      rulings:
        - >-
          Roll the duration once for all the creatures, and count from the next round. Creatures turned in round 1 for 8
          rounds act again in round 10.
        - Where the rules set no time, the game master decides when the turned return.

- id: C
  title: The fourteen clarifications
  about: What the clarified ruleset adds to AD&D 2e. Where they differ, the clarifications win.
  rules:
    C1:
      title: No free attack
      text: Turning gives no foe a free attack on the priest.
    C2:
      title: It is an attack
      text: Turning ends any protection that attacking would end.
      rulings:
        - The protections that are tracked are invisibility and sanctuary.
    C3:
      title: A hit does not spoil it
      text: A wound does not spoil the attempt, unless the priest is down before it takes effect.
    C4:
      title: No moving
      text: The priest cannot move or take another action in that round.
      rulings:
        - The priest may turn to face another way.
    C5:
      title: The average phase
      text: >-
        Turning takes effect in the third of a round's five phases: very fast, fast, average, slow and very slow.
    C6:
      title: The half circle
      text: Turning reaches 60 ft ahead and to both sides, but not behind.
    C7:
      title: Total cover
      text: A creature wholly hidden by a wall, a shut door or the like is safe.
    C8:
      title: One try each
      text: >-
        Each priest has one attempt in an encounter, and several may act together. The attempt is used up against every
        creature then in the fight, even those out of reach. Undead that join later allow a new attempt, which affects
        only them.
    C9:
      title: Weakest first
      text: All undead on one row are affected before any on a stronger row. Among equals, the nearest come first.
    C10:
      title: Hands, voice and symbol
      text: The priest needs a holy symbol, free hands and a voice.
    C11:
      title: What the turned do
      text:
        - >-
          Bound undead retreat and let the party pass. Free-willed undead flee for 3d4 rounds, and are gone if they get
          out of sight. The priest gets no new attempt against any that return.
        - >-
          A cornered creature circles 10 ft from the priest while the priest keeps up the turning. Keeping it up needs
          no roll, and the priest may walk about or turn newcomers. If the priest takes another action, stops, falls or
          is turned, any creature cornered then or later goes free. If the priest comes within 10 ft of a circling
          creature, the turning breaks and it attacks.
      rulings:
        - A creature is bound if it is mindless, or serves a master who has not been slain or destroyed.
        - A retreat lasts for the rest of the encounter.
        - Exactly 10 ft is safe. Only the priest's own approach counts, and it frees only the creatures approached.
    C12:
      title: Destruction
      text: A destroyed creature is gone at once, and never returns.
    C13:
      title: Against paladins
      text: An evil priest can turn a paladin, as a priest three levels lower would, but never destroy or command one.
    C14:
      title: Turn or command
      text: Good priests turn and evil priests command. A neutral priest commands only if the faith approves.

- id: 2E
  title: AD&D second edition
  about: From the Player's Handbook, the Paladin's Handbook, and answers in Dragon 129, 136 and 230.
  rules:
    2E.1:
      title: The dice
      text: The check is a d20. A success affects 2d6 creatures of any size.
    2E.2:
      title: The special row
      text: >-
        The special row is for unique undead, certain gods, undead of the Outer Planes, and free-willed beings of the
        Negative Material Plane.
      rulings:
        - Fiends are not on this row, and cannot be turned.
    2E.3:
      title: The extra creatures of a D*
      choices:
        turned: On a D*, 2d4 more of that type are turned.
        destroyed: On a D*, 2d4 more of that type are destroyed.
      text: >-
        Where the table shows D*, the priest destroys the usual number and turns 2d4 more from that row. Choose
        extra=destroyed to destroy them too.
      rulings:
        - >-
          Roll 2d4 separately for each D* row that has creatures left, even if the usual 2d6 did not reach that row.
        - >-
          If the check succeeds against a row but the dice leave some of its creatures unaffected, no stronger row is
          affected.
    2E.4:
      title: One try for each group
      text: >-
        A priest has one attempt against the undead in sight, and another against any that arrive or leave total cover
        later. The attempt comes on the priest's initiative, unmodified. It takes the whole round, and a wound does not
        spoil it.
    2E.5:
      title: The limit of twelve
      text: >-
        A priest can command 12 undead. Creatures beyond the twelfth stay free, but still count toward the 2d6.
        Commanded undead serve until someone else turns, commands or destroys them. In every ruleset, servants that a
        priest brings to the fight serve indefinitely and count against no limit.
      rulings:
        - The limit is 12 at one time, however many attempts it took.
    2E.6:
      title: Turning paladins
      text: >-
        An evil priest can turn a paladin, but counts as three levels lower, so must be level 4 or more. The paladin's
        level counts as Hit Dice, and a D or D* counts as a T. Paladins are free-willed. The same d20 and 2d6 apply to
        them and any undead.
    2E.7:
      title: What the turned do
      text: >-
        Bound undead retreat and let the party pass. Free-willed undead flee until out of sight. If cornered, they
        circle the priest for as long as the priest keeps up the turning and takes no other action. They are freed if
        the priest comes within 10 ft.
      rulings:
        - A creature is bound if it is mindless, or serves a master who has not been slain or destroyed.
        - A retreat lasts for the rest of the encounter.
        - Exactly 10 ft is safe. Only the priest's own approach counts, and it frees only the creatures approached.

- id: 1E
  title: AD&D first edition
  about: From the Dungeon Masters Guide, and answers in Dragon 42, 129 and 136.
  rules:
    1E.1:
      title: The dice
      text: >-
        The check is a d20. A success affects 1d12 creatures, 1d6+6 on a D*, or 1d2 on the special row. The attempt
        comes in initiative order with missiles and spells, and a wound does not spoil it. From level 14 the table gives
        T against mummies, though one common copy has D.
      rulings:
        - No more than 2 creatures on the special row are affected, whatever is rolled.
    1E.2:
      title: The even progression
      choices:
        printed: The table is the one printed in the book.
        even: The table is the book's more regular variant.
      text: Choose progression=even for the book's more regular table.
      rulings:
        - The book shows only one level of that table. That level matches 2e, so 2e's first ten columns are used.
    1E.3:
      title: Fiends
      text: >-
        Lesser fiends are on the special row. A fiend is immune if it has 11 or more Hit Dice, armour class -5 or
        better, or 66% or more magic resistance.
    1E.4:
      title: Trying again
      text: >-
        A priest has one attempt against all in the fight. If the attempt affected any, and the encounter has had undead
        of two or more rows (such as skeletons and ghouls), the priest may try again next round. Turned undead that
        return may also be turned again.
      rulings:
        - When counting those rows, undead that can never be turned are one row. Fiends and paladins are ignored.
    1E.5:
      title: A leader shields
      choices:
        "on": A master who withstands the check protects his servants, unless they are mindless.
      text: >-
        With leader-shields=on, a servant is affected only if the check also succeeds against its master. The master
        must be in the fight, but need not be in reach. If you name no masters, all serve the leader. Mindless undead
        are never protected.
      rulings:
        - Unless you mark one, the leader is the strongest vampire or lich, or else the strongest undead.
        - Undead that can never be turned count as the strongest, and always protect their servants.
    1E.6:
      title: Flight
      text: The turned run as fast as they can, for 3d4 rounds.
    1E.7:
      title: Hours of service
      text: >-
        A commanded creature serves for 24 hours minus the number that the priest needed: 14 hours if he needed a 10, or
        24 on a T. When it is first commanded, a reaction roll decides whether it joins the party or only leaves it
        alone. On a D it serves for as long as control is renewed every 6 days.
      rulings:
        - The reaction is one d100, and on 56 or more they all join the party. Those commanded on a D always join.
        - Control can still be renewed in the hour that it would run out.
    1E.8:
      title: Losing command
      text: >-
        All of a priest's commanded creatures go free if one is attacked or kept from its orders, or if what it guards
        is robbed or entered. They also go free if the priest is killed or knocked out, though not if the priest sleeps.
        The mindless then stand still, and the others leave or attack, depending on how they were treated.
      rulings:
        - An attack, hindrance or theft counts only if the priest's own side did it.
    1E.9:
      title: Turning paladins
      text: >-
        An evil priest can turn a paladin, but not destroy one. Paladins of levels 1 and 2 use the mummy row, 3 and 4
        spectre, 5 and 6 vampire, 7 and 8 ghost, 9 and 10 lich, and higher levels special.
      rulings:
        - The priest turns paladins at full level, unlike in 2e.
    1E.10:
      title: Countering
      text: >-
        As an action, a priest who turns can free commanded undead, and one who commands can free turned undead. This is
        called a counter. Each creature that the check succeeds against is freed, and loses its next round. Destruction
        cannot be undone. Countering a counter restores the first effect, and costs the creature another round. A priest
        may counter until an attempt or a counter affects nobody. After a failed counter the priest can do nothing more
        to those creatures.
      rulings:
        - A counter frees any number, with no roll for how many.

- id: S
  title: The smoother curve
  about: Anarion_Elendili's house rule for BECMI. Whatever it does not change is as in BECMI.
  rules:
    S.1:
      title: The target
      text: >-
        Start with the roll that the priest needs against a skeleton, called TTUC0 (To Turn Undead Class 0). Add the
        creature's Undead Class (UC) to get the roll needed against it. A skeleton is UC 0 and each row adds 2, so a
        wight is 6. There is no automatic T or D.
      rulings:
        - The author's classes stop at the vampire, UC 14. Here they continue to the special row, UC 26.
    S.2:
      title: TTUC0 by level
      choices:
        printed: TTUC0 falls by 2 with each of the Cyclopedia's level bands.
        even: After level 9, TTUC0 falls by 1 at a time.
      text: >-
        TTUC0 (To Turn Undead Class 0) is the roll needed against a skeleton; stronger undead add to it. It starts at 7
        and falls by 2 with each column of the BECMI table, to -25 at level 33. With progression=even it falls by 1 at
        a time after level 9.
      rulings:
        - >-
          With even steps, TTUC0 falls by 1 each level to -17 at level 17, then each odd level to -26
          at level 35.
    S.3:
      title: Counting down
      choices:
        thac0: Targets are counted down, like THAC0.
      text: >-
        With notation=thac0, the numbers work like THAC0. The priest's number, TTUC0, starts at 17, a skeleton is UC 10
        and a wight 4, and you subtract UC from TTUC0. The results are the same.
    S.4:
      title: The margin
      text: >-
        Roll 2d6, which succeeds on the number needed or more. The margin is how far over that number it is. A success
        affects 1d6 Hit Dice plus the margin, and at least one creature. A margin of 4 or more destroys them. Whatever
        the result, the priest may try again next round.
    S.5:
      title: Mixed groups
      text: >-
        The author's rule covers only one kind of undead at a time. For skeletons and ghouls together, suppose that the
        1d6 shows 3 and the check beats the ghouls' number by 2. The ghouls' limit is then 5 Hit Dice, less those of the
        skeletons already affected.
      rulings:
        - >-
          Roll the check and the 1d6 once, and start with the weakest. The margin against each kind sets its limit in
          Hit Dice, and decides whether it is destroyed. Hit Dice already affected count toward that limit.
    S.6:
      title: The generous variant
      text: >-
        A success affects 2d6 Hit Dice plus the margin, instead of 1d6. A check that fails by 1 is a near miss, and
        turns 1d6 Hit Dice.
      rulings:
        - In a mixed group, Hit Dice already affected count against the near miss's 1d6.
        - A near miss that rolls too few Hit Dice for one creature turns none.

- id: B
  title: The Basic tables
  about: From the Rules Cyclopedia (BECMI), and the Basic and Expert rules of 1981 (B/X).
  rules:
    B.1:
      title: The dice
      text: >-
        The check is 2d6. A success affects 2d6 Hit Dice, and at least one creature. In BECMI it affects 3d6 on a D+ and
        4d6 on a D#.
    B.2:
      title: Trying again in BECMI
      text: The priest may try again until an attempt affects nobody, and then only against newcomers.
    B.3:
      title: B/X
      text: Undead other than the eight on the table use the row for their Hit Dice.
      rulings:
        - The priest may try every round.
        - A paladin counts as two levels lower.
    B.4:
      title: Greater undead
      text:
        - >-
          In BECMI and the smoother curve a lich cannot be destroyed. Phantoms save against being turned, haunts and
          revenants against being destroyed, and nightshades against both.
        - >-
          The result says "unless it saves", and the game master rolls the save. The attempt counts as a success either
          way, and the odds leave these saves out.

- id: "35"
  title: D&D 3.5
  about: D&D 3.5 has no table, and uses only Hit Dice.
  rules:
    "35.1":
      title: The turning check
      text: >-
        Roll d20 plus the Charisma modifier. The range is 60 ft. On a check of 10 to 12, a level 5 priest can affect
        undead of up to 5 Hit Dice. Every 3 points higher or lower moves that limit by one, and by at most 4.
    "35.2":
      title: Turning damage
      text: >-
        Roll 2d6, and add the effective level and the Charisma modifier. That many Hit Dice of undead are affected,
        nearest first, which may be too few for any creature. Turn resistance always counts as extra Hit Dice.
    "35.3":
      title: Destroyed or turned
      text: >-
        An affected creature is destroyed if the effective level is at least twice its Hit Dice. The others flee for 10
        rounds, or cower where there is no way out. The turning breaks if the priest comes within 10 ft.
      rulings:
        - Exactly 10 ft is safe, and only the priest's own approach counts.
    "35.4":
      title: Uses a day
      text: >-
        A priest has 3 attempts a day plus the Charisma modifier, unless you give another number. Each is a standard
        action and an attack, but draws no attack of opportunity.
    "35.5":
      title: Rebuking and commanding
      text: >-
        In D&D 3.5 an evil priest, or a neutral one who so chose, rebukes undead instead of turning them, so that they
        cower for 10 rounds. He commands those that a good priest would destroy. A level 6 priest can hold 6 Hit Dice of
        them at a time. Creatures already rebuked are left out of his later attempts.
      rulings:
        - A creature over that limit is rebuked.
    "35.6":
      title: Dispelling a turning
      text: >-
        A priest who rebukes can spend an attempt to undo a turning, by equalling or beating the check that made it.
        Roll turning damage for how many Hit Dice are freed, nearest first.
    "35.7":
      title: Feats, skills and holy ground
      choices:
        consecrated: Consecrated ground adds 3 to a check to turn.
        consecrated-altar: Consecrated ground with an altar adds 6 to a check to turn.
        desecrated: Desecrated ground takes 3 off a check to turn.
        desecrated-altar: Desecrated ground with an altar takes 6 off a check to turn.
        hallowed: Hallowed ground adds 4 to a check to turn, and takes 4 off a check to rebuke.
        unhallowed: Unhallowed ground takes 4 off a check to turn, and adds 4 to a check to rebuke.
      text:
        - >-
          Improved Turning adds 1 to the effective level. Each Extra Turning gives 4 more uses a day. Five ranks of
          Knowledge (religion) add 2 to the check.
        - >-
          A check to turn is at +3 on consecrated ground and -3 on desecrated ground, doubled by an altar. Hallowed
          ground gives +4 to turn and -4 to rebuke, and unhallowed ground the opposite.
    "35.8":
      title: Greater turning
      choices:
        greater: This card is for a greater turning, which the Sun domain allows once a day.
        bolster: This card is for bolstering undead against being turned.
      text: Once a day, a priest of the Sun domain may make an attempt that destroys whatever it would turn.
    "35.9":
      title: Bolstering
      text: >-
        A priest who rebukes can spend an attempt to bolster undead. The check gives a limit in Hit Dice, as in 35.1.
        For 10 rounds, weaker undead resist turning as if they had that many Hit Dice.
      rulings:
        - Bolstering affects all undead in range, with no roll for turning damage.
        - Turn resistance counts on top of the Hit Dice that bolstering gives.

- id: G
  title: The battlefield
  about: Range, facing and cover, with or without a map.
  rules:
    G.1:
      title: With no map
      text: >-
        A creature is in range, ahead and in view unless you give it a distance or mark it as behind or in cover. On a
        map, these override the creature's position until it moves. If you give a priest no facing, he reaches in every
        direction.
    G.2:
      title: Range and arc
      text: >-
        Measure in a straight line between centres. A creature exactly on the edge of the range or the arc is inside it.
      rulings:
        - Where a ruleset names no range or arc, turning reaches any distance, all round.
    G.3:
      title: Total cover
      text: Turning does not reach a creature that is wholly hidden from the priest.
      rulings:
        - >-
          A creature has total cover when walls, shut doors and columns hide its whole width, which is 3 ft unless you
          say otherwise. Any part that pokes through a wall is ignored.
        - There is no gap where two walls meet. Creatures do not block sight.

- id: BF
  title: Basic Fantasy
  about: The fourth edition of the Basic Fantasy Role-Playing Game.
  rules:
    BF.1:
      title: The check and how many
      text: >-
        Roll a d20. A success affects 2d6 Hit Dice, and at least one creature. An unlisted monster goes by Hit Dice,
        from skeleton at 1 to ghost at 9 or more.
    BF.2:
      title: Damage
      text: >-
        On a D, make one roll of 1d8 for each of the priest's levels. Each affected creature takes that damage. It is
        destroyed at 0 hit points, and otherwise turned.
      rulings:
        - If no hit points are given, a creature has 4.5 for each Hit Die, rounded down, plus its bonus.
    BF.3:
      title: Trying again
      text: The priest may try again next round, but must wait ten minutes if the check failed against any kind.
    BF.4:
      title: How long
      text: Turned undead stay away for 2d4 turns. They may fight if they are cornered.

- id: 5E
  title: The fifth edition of 2014
  about: The rules of the System Reference Document 5.1.
  rules:
    5E.1:
      title: The saving throw
      text: >-
        From level 2, a priest shows a holy symbol and prays. Each undead within 30 ft makes a Wisdom save. The DC is 8
        plus the proficiency bonus plus the Wisdom modifier. The proficiency bonus is 2, and rises by 1 at levels 5, 9, 13
        and 17. Wisdom is 16 unless you give it.
      rulings:
        - A creature behind total cover is not affected.
    5E.2:
      title: Turned or destroyed
      text: >-
        A creature that fails flees for 10 rounds, or until anything damages it. It is destroyed instead if its
        challenge rating is low enough: 1/2 from level 5, 1 from level 8, 2 from 11, 3 from 14 and 4 from 17.
    5E.3:
      title: Advantage
      text: >-
        A creature saves with advantage if it has turn resistance, is a ghast, or is a ghoul within 30 ft of a ghast. If
        a creature spends a legendary resistance, record that it saved.
      rulings:
        - Magic resistance gives advantage too.
        - Without a map, a ghast gives every ghoul advantage.
    5E.4:
      title: Uses
      text: A cleric can turn once between rests from level 2, twice from level 6 and three times from level 18.
    5E.5:
      title: Paladins
      text: >-
        A paladin of the Oath of Devotion turns from level 3, once between rests, and uses Charisma for the DC. A
        paladin turns fiends as well as undead, and never destroys.

- id: "24"
  title: The fifth edition of 2024
  about: The rules of the System Reference Document 5.2.
  rules:
    "24.1":
      title: The saving throw
      text: >-
        From level 2, a priest picks any undead within 30 ft. Each makes a Wisdom save. The DC is 8 plus the proficiency
        bonus plus the Wisdom modifier. Wisdom is 16 unless you give it. Paladins do not turn. If a creature spends a
        legendary resistance, record that it saved.
      rulings:
        - Magic resistance gives advantage on the save.
        - A creature behind total cover is not affected.
    "24.2":
      title: Turned
      text: A creature that fails flees for 10 rounds, or until it is damaged or the priest goes down.
    "24.3":
      title: Radiant damage
      text: >-
        From level 5, roll a d8 for each point of Wisdom modifier, and at least one. Each creature that failed takes
        that damage, after any immunity, resistance or vulnerability, and is destroyed at 0 hit points. This damage does
        not end the turning.
    "24.4":
      title: Immunity to fear
      text: Turning both frightens a creature and incapacitates it.
      rulings:
        - A creature that cannot be frightened is still turned.
    "24.5":
      title: Uses
      text: >-
        A cleric has two uses from level 2, three from level 6 and four from level 18. A short rest restores one, and a
        long rest all.

- id: PF
  title: Pathfinder
  about: The first edition of the Pathfinder Roleplaying Game.
  rules:
    PF.1:
      title: The saving throw
      choices:
        channel: The channelled energy deals damage.
        turn: With the Turn Undead or Command Undead feat, the energy turns or commands and deals no damage.
      text:
        - >-
          The priest shows a holy symbol. Each undead within 30 ft makes a Will save, adding its channel resistance. The
          DC is 10 plus half the level plus the Charisma modifier. A natural 1 fails and a natural 20 saves.
        - Choose use=channel for damage, or use=turn for the Turn Undead or Command Undead feat.
    PF.2:
      title: Channelling
      text: >-
        Roll 1d6 for every two levels of the priest, rounded up. Each creature takes that damage, or half if it saves,
        after any immunity, vulnerability or resistance. It is destroyed at 0 hit points. An evil priest's energy cannot
        harm undead.
    PF.3:
      title: Turning
      text: >-
        The Turn Undead feat deals no damage. A creature that fails flees for 10 rounds, and cowers if it is cornered.
        An intelligent one saves again every round.
    PF.4:
      title: Commanding
      text: >-
        An evil priest with the Command Undead feat commands undead that fail their saves, up to his level in Hit Dice.
        An intelligent creature saves again every day.
      rulings:
        - The closest are commanded first. One with too many Hit Dice is skipped.
    PF.5:
      title: Uses and paladins
      text: >-
        A cleric has 3 uses a day plus the Charisma modifier. A paladin channels from level 4, at full level. Each
        channel costs a paladin two uses of lay on hands, of which he has half his level plus the Charisma modifier.

- id: OS
  title: OSRIC
  about: Section 1.6.5 of the OSRIC 3.0 Player Guide.
  rules:
    OS.1:
      title: The check
      text: >-
        In OSRIC the priest shows a holy symbol to all undead within 100 ft ahead or to the sides, except those behind
        walls. One d20 must reach the turning table's number for each type, from type 1, skeleton, to type 13, fiend. A
        paladin counts as two levels lower.
      rulings:
        - An undead with no type goes by its Hit Dice, as in AD&D.
    OS.2:
      title: How many
      text: >-
        Roll how many are affected separately for each type, weakest first: 2d6 creatures, or 1d6+6 on a D*. For
        paladins and fiends it is always 1d2.
      rulings:
        - A paladin and any undead on the same row share one roll for how many.
    OS.3:
      title: Turned
      text: Turned creatures flee for 3d4 rounds. An attack on one of them, by anybody, frees that one.
    OS.4:
      title: Trying again
      text: Whatever the result, the priest must wait a day to try again on any creature that was in the area.
    OS.5:
      title: Evil clerics
      text: >-
        An evil priest who affects any creatures rolls d100. On 61 or more they are commanded, up to the number of
        followers that the priest's Charisma allows: 4 at Charisma 9 to 11, and 15 at 18. Otherwise they are pacified,
        and do not attack the party. Neither effect has a time limit.
      rulings:
        - Roll one d100 for all. Creatures over the limit are pacified.
    OS.6:
      title: Fiends and paladins
      text:
        - A fiend is immune if it has more than 10 Hit Dice or more than 65% magic resistance.
        - >-
          An evil priest can turn paladins, but not destroy or command them. Paladins of levels 1 and 2 use the mummy
          row, and every two further levels use the next row, up to the fiend row at level 11.
      rulings:
        - The priest's full level counts against a paladin.

- id: AK
  title: Adventurer Conqueror King
  about: The first edition of the Adventurer Conqueror King System (ACKS).
  rules:
    AK.1:
      title: The check and how many
      text: >-
        A cleric, bladedancer or craftpriest rolls a d20. A success affects 2d6 Hit Dice, and at least one creature. A
        failure ends all attempts for that encounter, even on newcomers. Fiends are on the infernal row.
      rulings:
        - An attempt on a mixed group fails only if it affects none of them.
        - An unlisted undead goes by its Hit Dice, as in the Basic rulesets.
    AK.2:
      title: Turned
      text: >-
        Turned undead flee for 10 rounds, or cower if they cannot. Only the priest's own melee attack breaks the
        turning.
    AK.3:
      title: Commanding
      text: >-
        A chaotic priest commands instead of turning, if the sect teaches that. The undead obey for ten minutes for each
        of the priest's levels, or a day for each level on a D, and then flee as if turned.
    AK.4:
      title: Righteous Turning
      text: >-
        The Righteous Turning proficiency adds the Wisdom bonus to the check and to the Hit Dice affected. The bonus is
        1 from Wisdom 13, 2 from 16 and 3 at 18.
      rulings:
        - Low Wisdom takes nothing away.
    AK.5:
      title: Sinkholes of evil
      text: A lawful priest counts as four levels lower in a blighted sinkhole, and can turn nothing in a forsaken one.
      rulings:
        - Sinkholes hinder a neutral priest too.

- id: LL
  title: Labyrinth Lord
  about: The revised edition, with the paladin of its Advanced Edition Companion.
  rules:
    LL.1:
      title: The check and how many
      text: Roll 2d6. A success affects 2d6 Hit Dice, and at least one creature.
    LL.2:
      title: Rows
      text: >-
        The rows are numbered by Hit Dice, ignoring any bonus, so a creature of 5+1 is on row 5. The ghoul is an
        exception: it is on row 3, but counts as its real 2 Hit Dice when you work out how many are affected. Fiends are
        on the infernal row.
    LL.3:
      title: Paladins and trying again
      text: A paladin counts as two levels lower.
      rulings:
        - A priest may try every round, and the game master decides when the turned return.

- id: OD
  title: Original D&D
  about: The three booklets of 1974, and the Basic Set that J. Eric Holmes made from them.
  rules:
    OD.1:
      title: The check and how many
      text: Roll 2d6. A success affects 2d6 creatures of any size. Only clerics turn.
      rulings:
        - Monsters have their B/X figures, and an unlisted one goes by its Hit Dice.
    OD.2:
      title: Trying again
      text: The books set no limit on attempts and no duration.
      rulings:
        - A priest may try every round, and the game master decides when the turned return.
