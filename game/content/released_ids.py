"""Records the tables of 0.1.0: the fields that a new entry needed, and the ids. It never changes."""

RELEASED = {
    "sunset.difficulties": (
        "name about",
        "easy normal hard",
    ),
    "sunset.skills": (
        "name about",
        "fighter explorer technician medic",
    ),
    "sunset.resources": (
        "name about counted",
        "food medicine ammo materials tools fuel",
    ),
    "sunset.trades": (
        "name skill",
        "cop firefighter butcher coach courier mail_carrier burglar reporter carpenter electrician plumber "
        "driver vet dentist pharmacist student",
    ),
    "sunset.traits": (
        "name about",
        "brawler soldier high_pain_threshold scout live_wire weasel iron_will handy jack_of_all_trades "
        "energetic nurse paramedic field_doctor hardy adventurer mechanic strong_immunity looter "
        "battered_by_life rear_echelon",
    ),
    "sunset.abilities": (
        "about skill level",
        "fighter_2 fighter_3 explorer_2 technician_2 technician_3 medic_2 medic_3",
    ),
    "sunset.perks": (
        "name about skill",
        "momentum marksman sergeant sixth_sense bait quick_look rooftops shepherd pied_piper soft_step "
        "felt_hammer fortifier salvager trapper foreman triage quarantine tourniquet bedside_manner",
    ),
    "sunset.weapons": (
        "name about kind power",
        "plank bat knife crowbar hammer axe machete pike sledge chainsaw pistol revolver shotgun rifle "
        "carbine crossbow nail_gun bricks fire_bomb pipe_bomb",
    ),
    "sunset.items": (
        "name about",
        "lockpicks morphine binoculars flashlight bicycle backpack leathers vest suppressor stretcher drill "
        "hose walkie_talkies generator bottles antibiotics first_aid_kit whiskey coffee firecrackers drone "
        "barbed_wire seeds manual textbook",
    ),
    "sunset.buildings": (
        "name size gives",
        "shelter house apartments office motel garden grocery diner bar pharmacy hospital police gun_shop "
        "workshop locksmith hardware gas_station garage warehouse fire_station church school library bank "
        "radio_station",
    ),
    "sunset.enemies": (
        "name counted about bonus",
        "walker crawler runner screamer brute riot turned raider gunman",
    ),
    "sunset.endings": (
        "title text log picture",
        "held rescued all_dead no_shelter routed resigned",
    ),
    "sunset.scenes": (
        "title text choices",
        "guide_dog guide_dog_refuses hens scarecrow rooster giraffe rats steer commuters facing under_floor "
        "the_word the_word_again mascot swapped_clothes stove_fire gas_main sinkhole firebug firebug_again "
        "boots wall_of_names witness home_address home_note gravedigger lost_house birthday vending "
        "home_movies tomato catch old_van old_hand restless hoard hoard_opened shamed_volunteer election "
        "spoon sweethearts wedding old_arrest arithmetic paste night_dj airdrop airdrop_food "
        "airdrop_medical talk_down namesake fire_mission own_address wrong_list notice assessment "
        "inspection annual_meeting lawn_boy toll stroller reputation cough cough_spreads bitten_asks "
        "old_wound sleepless sleeve sleeve_shed girl_with_list girl_returns census billboard householder "
        "pilgrims ice_cream lender lender_collects storage_unit seed_librarian tooth bad_cans first_rain "
        "twister fog heat flood_barge houseboat",
    ),
    "frost.difficulties": (
        "name about",
        "easy normal hard",
    ),
    "frost.skills": (
        "name about",
        "agility attention knowledge social will",
    ),
    "frost.reserves": (
        "name about",
        "health sanity energy",
    ),
    "frost.statuses": (
        "name about",
        "inspired exhausted depressed sick overloaded",
    ),
    "frost.resources": (
        "name about value",
        "food wood fuel medicine ammo scrap leads",
    ),
    "frost.backstories": (
        "name about ability skills reserves",
        "stoker postie trapper nurse pawnbroker gambler burglar swimmer teacher",
    ),
    "frost.abilities": (
        "name about",
        "banked_coals early_round dressed_kill bedside_manner fair_price double_or_nothing light_fingers "
        "cold_blood head_count second_wind pack_mule scrounger seen_worse cornered grit tinkerer loner "
        "storm_walker blooded fire_gazer",
    ),
    "frost.items": (
        "name about value",
        "overcoat quilted_coat parka fur_coat felt_boots blanket sleeping_bag hand_warmer stove tarp sled "
        "snowshoes skis crampons binoculars barometer knife hatchet crowbar fire_axe spear shield torch "
        "pistol shotgun rifle firebomb riot_vest flare flashlight shovel toolbox doctors_bag ice_rod "
        "handbook coffee whiskey stew harmonica photograph cigarettes pelt banknotes feed_pump burner "
        "governor track battery",
    ),
    "frost.recipes": (
        "makes parts",
        "quilted_coat fur_coat felt_boots sleeping_bag hand_warmer stove sled snowshoes crampons spear "
        "shield torch firebomb ice_rod stew tincture",
    ),
    "frost.allies": (
        "name about gender face reserves meeting fates",
        "oskar juno pim ruth brandt agnes dita aslak",
    ),
    "frost.traders": (
        "name about gender face site stock",
        "marta kessel widow",
    ),
    "frost.enemies": (
        "name about health attack",
        "dog wolf boar lynx bear crazed zealot looter marauder chief",
    ),
    "frost.buildings": (
        "name size",
        "shelter house apartments office motel garden grocery diner bar pharmacy hospital police gun_shop "
        "workshop locksmith hardware gas_station garage warehouse fire_station church school library bank "
        "radio_station heating_plant depot",
    ),
    "frost.sites": (
        "name building distance",
        "plant baths chapel brewery depot ski_hill mast plumber crematorium tollgate market pumps lodge",
    ),
    "frost.stories": (
        "name about ending chapters",
        "pump burner governor boiler snowcat",
    ),
    "frost.endings": (
        "title text picture",
        "relit left cold hunger wounds madness frost resigned",
    ),
    "frost.scenes": (
        "title text choices",
        "oskar_signature pim_note pim_knows pim_keys juno_team ruth_finger brandt_list agnes_sin "
        "dita_client aslak_snow the_middle raven raven_returns raven_tells dray_horse in_your_steps "
        "warm_mattress bees brass_handle white_toes washing_line observer observer_report sweat sunbather "
        "sunbather_mended sunbather_kin registrar snow_class snuffer pointing_man ida_follows ida_told "
        "bread_queue labelled_flat second_post top_deck house_alight sweet_air fire_guest guest_returns "
        "sleeve wallpaper good_soup night_eater seed_bank seed_assistant seed_thanks small_thieves "
        "chimney_tax tax_receipt tax_arrears sentry sentry_repays sentry_found crying_baby spilled_sledge "
        "barge_stove night_lines lines_empty lines_thanks overflow own_hole third_walker telephone "
        "five_minutes three_suns night_round rifle_shots pump_plumber pump_pool pump_cellar burner_gone "
        "burner_vigil burner_altar governor_tap governor_yard governor_king boiler_lines boiler_fire "
        "snowcat_found snowcat_track snowcat_battery snowcat_start ally_breaks ember_seller last_capitalist "
        "shoe_pledge shoe_due bare_tins dentist lamp_window sauna orange tea_tray",
    ),
    "art.part": (
        "",
        "weather snowfall dusk dusk_street night sunrise wilds room vault shop awning window front_door "
        "pump dish crop_row scarecrow school_bus sign_motel sign_bar sign_trolley sign_burger sign_mug "
        "sign_star sign_pistol sign_gear sign_key sign_hammer sign_drop sign_flame sign_dollar sign_car "
        "sign_clock sign_book cottage gabled_house two_storey_house bungalow figure_male figure_female "
        "looks lot_held flag lot_lost scorch lot_barricade_1 lot_barricade_2 lot_barricade_3 "
        "lot_barricade_4 lot_barricade_5 cross_planks lot_trap spikes lot_gun mounted_gun lot_floodlight "
        "lot_fire flames lot_smoke lot_campfire campfire lot_life call_for_help lot_loot loot lot_padlock "
        "padlock lot_ghost ghost_pennant lot_blizzard cursor pointer footstep goal arrow horde_arrow "
        "hair_top hair_crop hair_parted hair_spiky hair_curly hair_bald hair_shaggy cap beanie fringe "
        "fringe_swept fringe_straight fringe_parted woman_long woman_bob woman_bun woman_ponytail "
        "woman_curls woman_braid woman_hat face_male face_female face_backdrop face_marks shoulders "
        "collar_round collar_open collar_jacket collar_scarf ears head_round head_square head_long woman "
        "lashes features eyes eyes_open eyes_bright eyes_narrow eyes_shut brows_level brows_raised "
        "brows_stern brows_worried nose_small nose_long nose_wide mouth mouth_smile mouth_flat mouth_grin "
        "mouth_wry mouth_grimace glasses glasses_round freckles scar stubble beard moustache goatee bandage "
        "fever mourning_band rime tall_person pointing cheering rifleman bandit soldier wanderer sitter "
        "small_child tall_dead tall_shambler hound bonfire lantern table big_crate shelves big_car "
        "big_snowcat cross bare_tree palisade birds rainfall nothing picket hedge stone_wall railings "
        "wire_fence tree fir bush snowdrift lamp_post traffic_light hydrant bin barrel crate tyres litter "
        "stain puddle manhole crack patch pothole boat log road road_crossing road_worn road_holed "
        "road_bend road_cobbled side_road side_crossing side_bend side_track side_hedge side_alley "
        "side_lane side_rails river_bank river_water river_ice ice_crack river_flotsam bridge pileup_east "
        "pileup_south block_east block_south detour_east detour_south detour_sign upended_car title "
        "title_prowlers title_foreground title_wolves tall_fir title_firs title_weather title_snowfall "
        "refuge dark_palisade boarded_window boards_crossed boards_level logo word_after word_sunset die "
        "die_badge die_tick die_brackets pip die_1 die_2 die_3 die_4 die_5 die_6",
    ),
    "art.building": (
        "",
        "small medium large house shelter apartments office motel garden grocery diner bar pharmacy "
        "hospital police gun_shop workshop locksmith hardware gas_station garage warehouse fire_station "
        "church school library bank radio_station heating_plant depot",
    ),
    "art.district": (
        "",
        "suburb downtown industrial oldtown",
    ),
    "art.enemy": (
        "",
        "walker crawler runner screamer brute riot turned raider gunman dog wolf bear boar lynx crazed "
        "zealot looter marauder chief",
    ),
    "art.vehicle": (
        "",
        "car wreck snowcat",
    ),
    "art.scene": (
        "",
        "street stranger trader raiders sickbed fire quarrel radio campfire grave dog child storm rooftop "
        "cellar river horde supplies garden workshop car church barricade dawn army ruin victory blizzard "
        "wolves boiler snowcat ice",
    ),
    "art.icon": (
        "",
        "food medicine ammo materials wood scrap leads tools fuel",
    ),
}
